// A thread for each folder and path term leaves the term's state after the folder's closing slash.
// It walks down from the root itself, so one dispatch serves any depth; neighbours in preorder
// share their ancestors, and so walk in step through the same cached text.

fn ancestorAt(folder: u32, level: u32) -> u32 {
  var ancestor = folder;
  while (tables[columns.folderLevel + ancestor] > level) {
    let jump = tables[columns.folderJump + ancestor];
    let parent = tables[columns.folderParent + ancestor];
    ancestor = select(parent, jump, tables[columns.folderLevel + jump] >= level);
  }
  return ancestor;
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= query.roundCount) {
    return;
  }
  let folder = query.roundFirst + id.x;
  let term = plan[query.folderTerms + id.y];
  let start = plan[term + TERM_START];
  let end = plan[term + TERM_END];
  clearState(term);
  for (var level = 1u; level <= tables[columns.folderLevel + folder]; level++) {
    let offset = formOf(term, columns.nameCount + ancestorAt(folder, level));
    let role = RUNS_ON | select(0u, OPENS_PATH, level == 1);
    if (run(term, offset, start, end, loosestSpelling(term), role)) {
      state[0] = FOLDER_MATCHED;
      break;
    }
  }
  for (var word = 0u; word < stateWordsOf(term); word++) {
    scratch[storedStateOf(term, folder) + word] = state[word];
  }
}
