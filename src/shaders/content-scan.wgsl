// Counts the lines of each piece that hold a needle. Every thread takes the same number of bytes,
// wherever lines and files end. A line that runs through several threads is counted by the first
// of them with a hit; across tiles, content-join.wgsl sees to that. Twin of content/kernels/find.ts.

// Twin of the parameters in content/scan/gpu-scanner.ts.
struct Scan {
  pattern: u32,       // its first word in `patterns`
  firstTile: u32,     // of the block
  firstSummary: u32,
  firstCount: u32,    // the counter of the block's first piece
  pieceStarts: u32,   // their first word in `places`
  usedSpans: u32,     // of the block
}

@group(0) @binding(0) var<uniform> scan: Scan;
@group(1) @binding(0) var<storage, read> text: array<vec4u>;
// For each tile the piece that it begins in, and then for each piece its first span.
@group(1) @binding(1) var<storage, read> places: array<u32>;
@group(2) @binding(0) var<storage, read> patterns: array<u32>;
@group(2) @binding(1) var<storage, read_write> counts: array<atomic<u32>>;
@group(2) @binding(2) var<storage, read_write> summaries: array<u32>;

// A bit for each thread: its span holds a hit or a line feed; its last line has a hit.
var<workgroup> deciding: array<atomic<u32>, TILE_SPANS / 32>;
var<workgroup> endsCounted: array<atomic<u32>, TILE_SPANS / 32>;
var<workgroup> beginsCounted: atomic<u32>;
var<workgroup> pieceCounts: array<atomic<u32>, TILE_SPANS>;

const EACH_BYTE = 0x01010101u;

// A bit for each of 16 bytes that equals `value` once the `loose` bits are set in it.
fn equalBytes(bytes: vec4u, value: u32, loose: u32) -> u32 {
  let lowBits = vec4(0x7f7f7f7fu);
  let difference = (bytes | vec4(loose * EACH_BYTE)) ^ vec4(value * EACH_BYTE);
  let zeros = ~(((difference & lowBits) + lowBits) | difference | lowBits);
  // The product gathers a word's four flags in its top bits.
  let nibbles = (zeros * 0x00204081u) >> vec4(28u);
  return nibbles.x | (nibbles.y << 4) | (nibbles.z << 8) | (nibbles.w << 12);
}

fn fourBytesAt(at: u32) -> u32 {
  let word = at / 4;
  let shift = 8 * (at % 4);
  let low = text[word / 4][word % 4];
  let high = text[(word + 1) / 4][(word + 1) % 4];
  return (low >> shift) | ((high << 1) << (31 - shift));
}

// The length of the character's case that begins at `at`, or ends there if `before`; else 0.
fn caseLength(cases: u32, at: u32, before: bool) -> u32 {
  for (var place = 0u; place < MAX_CASES && patterns[cases + place] != 0; place++) {
    let bytes = patterns[cases + place];
    let unusedBits = countLeadingZeros(bytes) & 24;
    let length = 4 - unusedBits / 8;
    let back = select(0, length, before);
    if (back <= at && ((fourBytesAt(at - back) ^ bytes) << unusedBits) == 0) {
      return length;
    }
  }
  return 0;
}

// Compares outward from the first probe, since cases of different lengths leave the start open.
fn holdsNeedle(needle: u32, probe: u32) -> bool {
  if (probe < patterns[needle + ANCHOR_BYTE]) {
    return false;
  }
  let origin = probe - patterns[needle + ANCHOR_BYTE];
  let anchor = patterns[needle + ANCHOR];
  var at = origin;
  for (var character = anchor; character < patterns[needle + CHARACTER_COUNT]; character++) {
    let length = caseLength(needle + CHARACTERS + MAX_CASES * character, at, false);
    if (length == 0) {
      return false;
    }
    at += length;
  }
  at = origin;
  for (var character = anchor; character > 0; character--) {
    let length = caseLength(needle + CHARACTERS + MAX_CASES * (character - 1), at, true);
    if (length == 0) {
      return false;
    }
    at -= length;
  }
  return true;
}

// The bits from the first line feed at or after `place` on.
fn laterLines(place: u32, feeds: u32) -> u32 {
  let later = feeds & (0xffffffffu << place);
  return later | (0 - later);
}

// For the 32 bytes from `vector` on: a bit at the first probe of each needle's first match in a line.
fn hitsAt(vector: u32, low: vec4u, high: vec4u, feeds: u32) -> u32 {
  let beyond = text[vector + 2];
  var hits = 0u;
  for (var index = 0u; index < patterns[scan.pattern]; index++) {
    let needle = scan.pattern + patterns[scan.pattern + PATTERN_NEEDLES + index];
    let value = patterns[needle + FIRST_VALUE];
    let loose = patterns[needle + FIRST_LOOSE];
    let farValue = patterns[needle + SECOND_VALUE];
    let farLoose = patterns[needle + SECOND_LOOSE];
    let distance = patterns[needle + PROBE_DISTANCE];

    let near = equalBytes(low, value, loose) | (equalBytes(high, value, loose) << 16);
    let far = equalBytes(low, farValue, farLoose) | (equalBytes(high, farValue, farLoose) << 16);
    let farthest = equalBytes(beyond, farValue, farLoose);
    var probes = near & ((far >> distance) | ((farthest << 1) << (31 - distance)));
    while (probes != 0) {
      let place = firstTrailingBit(probes);
      probes &= probes - 1;
      if (holdsNeedle(needle, 16 * vector + place)) {
        hits |= 1u << place;
        probes &= laterLines(place, feeds);
      }
    }
  }
  return hits;
}

struct Tally {
  lines: u32,
  hasFeed: bool,
  beginsCounted: bool,  // a hit precedes the first line feed
  endsCounted: bool,    // a hit follows the last one
}

fn tallySpan(span: u32) -> Tally {
  var tally = Tally();
  for (var vector = span * SPAN_BYTES / 16; vector < (span + 1) * SPAN_BYTES / 16; vector += 2) {
    let low = text[vector];
    let high = text[vector + 1];
    let feeds = equalBytes(low, LF, 0) | (equalBytes(high, LF, 0) << 16);
    let hits = hitsAt(vector, low, high, feeds);

    let lastLine = select(0xffffffffu, 0xfffffffeu << firstLeadingBit(feeds), feeds != 0);
    let inFirstLine = (hits & ~laterLines(0, feeds)) != 0;
    let inLastLine = (hits & lastLine) != 0;

    // Adding the hits to a mask of the lines' bytes carries a one into the feed of each such line.
    let ended = countOneBits((~feeds + hits) & feeds);
    tally.lines += ended + u32(inLastLine) - u32(inFirstLine && tally.endsCounted);
    tally.beginsCounted |= inFirstLine && !tally.hasFeed;
    tally.endsCounted = inLastLine || (tally.endsCounted && feeds == 0);
    tally.hasFeed |= feeds != 0;
  }
  return tally;
}

// TILE_DECIDES and TILE_ENDS_COUNTED for the spans of this tile that precede `thread`.
fn stateBefore(thread: u32) -> u32 {
  var mask = (2u << ((thread - 1) % 32)) - 1;
  for (var words = (thread + 31) / 32; words > 0; words--) {
    let threads = atomicLoad(&deciding[words - 1]) & mask;
    if (threads != 0) {
      let isCounted = (atomicLoad(&endsCounted[words - 1]) >> firstLeadingBit(threads)) & 1;
      return TILE_DECIDES | (isCounted * TILE_ENDS_COUNTED);
    }
    mask = 0xffffffffu;
  }
  return 0;
}

fn pieceOf(tile: u32, span: u32) -> u32 {
  var low = places[tile];
  var high = places[tile + 1];
  while (low < high) {
    let middle = (low + high + 1) / 2;
    if (places[scan.pieceStarts + middle] <= span) {
      low = middle;
    } else {
      high = middle - 1;
    }
  }
  return low;
}

@compute @workgroup_size(TILE_SPANS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
  let tile = scan.firstTile + group.x;
  let span = tile * TILE_SPANS + thread;
  var tally = Tally();
  if (span < scan.usedSpans) {
    tally = tallySpan(span);
  }
  if (tally.hasFeed || tally.endsCounted) {
    atomicOr(&deciding[thread / 32], 1u << (thread % 32));
  }
  if (tally.endsCounted) {
    atomicOr(&endsCounted[thread / 32], 1u << (thread % 32));
  }
  workgroupBarrier();

  if (tally.beginsCounted) {
    let before = stateBefore(thread);
    tally.lines -= u32((before & TILE_ENDS_COUNTED) != 0);
    if (before == 0) {
      atomicStore(&beginsCounted, TILE_BEGINS_COUNTED);
    }
  }
  if (tally.lines > 0) {
    atomicAdd(&pieceCounts[pieceOf(tile, span) - places[tile]], tally.lines);
  }
  workgroupBarrier();

  let firstCount = scan.firstCount + places[tile];
  let lines = atomicLoad(&pieceCounts[thread]);
  if (lines > 0) {
    atomicAdd(&counts[firstCount + thread], lines);
  }
  if (thread == 0) {
    let flags = stateBefore(TILE_SPANS) | atomicLoad(&beginsCounted);
    summaries[scan.firstSummary + group.x] = flags | (firstCount << TILE_FLAG_BITS);
  }
}
