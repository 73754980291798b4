// Takes back the count of a line that an earlier tile has counted too. One thread for each tile.

struct Join {
  tiles: u32,
}

@group(0) @binding(0) var<uniform> join: Join;
@group(1) @binding(0) var<storage, read_write> counts: array<atomic<u32>>;
@group(1) @binding(1) var<storage, read> summaries: array<u32>;

@compute @workgroup_size(TILE_SPANS)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= join.tiles || (summaries[id.x] & TILE_BEGINS_COUNTED) == 0) {
    return;
  }
  // A tile with a hit decides, so no two threads walk over the same tiles.
  var after = id.x;
  while (after > 0 && (summaries[after - 1] & TILE_DECIDES) == 0) {
    after--;
  }
  if (after > 0 && (summaries[after - 1] & TILE_ENDS_COUNTED) != 0) {
    atomicSub(&counts[summaries[id.x] >> TILE_FLAG_BITS], 1);
  }
}
