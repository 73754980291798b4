// Zeroes the pieces' counters, which costs less than sending zeros.

struct Clear {
  words: u32,
}

@group(0) @binding(0) var<uniform> clear: Clear;
@group(1) @binding(0) var<storage, read_write> counts: array<u32>;

@compute @workgroup_size(TILE_SPANS)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  for (var at = id.x; at < clear.words; at += groups.x * TILE_SPANS) {
    counts[at] = 0;
  }
}
