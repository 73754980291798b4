var<workgroup> sums: array<u32, WORKGROUP_SIZE>;

// The sum of the lower lanes' values. The whole workgroup calls it together.
fn sumBefore(lane: u32, own: u32) -> u32 {
  var sum = own;
  for (var distance = 1u; distance < WORKGROUP_SIZE; distance <<= 1) {
    sums[lane] = sum;
    workgroupBarrier();
    if (lane >= distance) {
      sum += sums[lane - distance];
    }
    workgroupBarrier();
  }
  return sum - own;
}
