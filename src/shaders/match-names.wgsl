// A thread for each distinct name. One cheap pass looks for a piece of every term at once; the
// exact automaton then runs only for the terms that may be there.

var<workgroup> masksByByte: array<u32, 128>;

fn filterBitsOf(name: u32) -> u32 {
  let start = nameStartOf(name);
  if ((start & IS_WIDE) != 0) {
    return (1 << NAME_GRADE_SHIFT) - 1;
  }
  let starts = query.filterStarts;
  var live = 0u;
  var seen = 0u;
  if (starts != 0) {
    // Whole words are read. The few bytes of the neighbours only let another name through.
    let end = ((nameStartOf(name + 1) & OFFSET_MASK) + 2) >> 2;
    for (var at = start >> 2; at < end; at++) {
      let word = text[at];
      for (var shift = 0u; shift < 32; shift += 8) {
        live = ((live << 1) | starts) & masksByByte[(word >> shift) & 0x7f];
        seen |= live;
      }
    }
  }
  return seen;
}

// The program of this pass holds no such term.
fn gradeEntryTerm(op: u32, subject: Subject) -> u32 {
  return 0;
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
  if (lane < 128) {
    masksByByte[lane] = plan[query.filterTable + lane];
  }
  workgroupBarrier();
  let name = id.x;
  if (name < columns.nameCount) {
    let filterBits = filterBitsOf(name);
    scratch[name] = filterBits | (runProgram(Subject(name, filterBits, 0)) << NAME_GRADE_SHIFT);
  }
}
