// A segment's `matches` buffer holds their count, room for as many as there are entries, and then
// tallies of them by grade: one for all, one for each block of tiles, and one for each tile.
// Host twin: `GpuSegment` in engine/gpu/gpu-segment.ts.

// Words of a tally that no grade uses.
const TALLY_COUNT = 0u;
const TALLY_FIRST_ITEM = TALLY_WORDS - 1;

fn totalTallyAt(entryCount: u32) -> u32 {
  return 1 + entryCount;
}

fn blockTallyAt(entryCount: u32, block: u32) -> u32 {
  return totalTallyAt(entryCount) + (1 + block) * TALLY_WORDS;
}

fn tileTallyAt(entryCount: u32, tile: u32) -> u32 {
  return blockTallyAt(entryCount, TILES_PER_BLOCK + tile);
}
