// Merges neighbouring runs. Each workgroup makes one tile of the output however long the runs are,
// so the last pass is as parallel as the first.

// How many pairs of the left run precede this tile, and how many precede the next.
var<workgroup> takenFromLeft: array<u32, 2>;

fn splitRuns(left: u32, middle: u32, end: u32, skipped: u32) -> u32 {
  var low = skipped - min(skipped, end - middle);
  var high = min(skipped, middle - left);
  while (low < high) {
    let taken = (low + high) >> 1;
    if (source[left + taken].x <= source[middle + skipped - 1 - taken].x) {
      low = taken + 1;
    } else {
      high = taken;
    }
  }
  return low;
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  let first = group.x * SORT_TILE;
  let skipped = first % (2 * sort.runLength);
  let left = first - skipped;
  let middle = min(left + sort.runLength, sort.count);
  let end = min(middle + sort.runLength, sort.count);
  let length = min(SORT_TILE, end - first);
  if (lane < 2) {
    takenFromLeft[lane] = splitRuns(left, middle, end, skipped + lane * length);
  }
  workgroupBarrier();

  let leftLength = takenFromLeft[1] - takenFromLeft[0];
  let leftStart = left + takenFromLeft[0];
  let rightStart = middle + skipped - takenFromLeft[0];
  for (var index = lane; index < length; index += WORKGROUP_SIZE) {
    let at = select(rightStart + index - leftLength, leftStart + index, index < leftLength);
    tile[index] = source[at];
  }
  workgroupBarrier();
  storeShare(lane, mergeShare(0, leftLength, length, min(lane * SORT_SHARE, length)));
  writeTile(first, lane);
}
