import type { Row } from '../../workers/surface.ts';
import type { IndexWorker } from '../app.ts';
import type { Selection } from '../results/selection.svelte.ts';
import type { AddressBar } from '../search/address-bar.ts';
import type { Search } from '../search/search.svelte.ts';
import { notices, type Wording } from '../shell/notices.svelte.ts';
import type { Library } from '../library/library.svelte.ts';
import { childrenQuery } from './children-query.ts';
import { folderEnd } from './names.ts';

export type EntryAction = 'open' | 'showFolder' | 'copyPath' | 'copyName';

interface Parts {
  worker: IndexWorker;
  search: Search;
  selection: Selection;
  library: Library;
  addressBar: AddressBar;
}

async function copy(lines: string[], success: Wording): Promise<Wording> {
  try {
    await navigator.clipboard.writeText(lines.join('\n'));
    return success;
  } catch {
    return (words) => words.actions.copyFailed;
  }
}

function copyPaths(rows: Row[]): Promise<Wording> {
  const paths = rows.map((row) => row.path);
  return copy(paths, (words) => words.actions.copiedPaths(paths.length));
}

function copyNames(rows: Row[]): Promise<Wording> {
  const names = rows.map((row) => row.name);
  return copy(names, (words) => words.actions.copiedNames(names.length));
}

/** What can be done to the selection, whether by key, double click or menu. */
export class EntryActions {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  run(action: EntryAction): void {
    this.#run(action).catch(notices.unexpected);
  }

  async #run(action: EntryAction): Promise<void> {
    const { selection } = this.#parts;
    if (action === 'copyPath' || action === 'copyName') {
      const rows = await selection.rows();
      if (rows.length > 0) notices.say(await (action === 'copyPath' ? copyPaths : copyNames)(rows));
      return;
    }
    const row = await selection.rowAtCursor();
    if (!row) return;
    if (action === 'open') await this.#open(row);
    else if (folderEnd(row) > 0) this.#list(row.path.slice(0, folderEnd(row)));
    else notices.say((words) => words.actions.noFolder);
  }

  async #open(row: Row): Promise<void> {
    const { worker, library, addressBar, selection } = this.#parts;
    if (row.isFolder) {
      this.#list(row.path);
    } else {
      addressBar.keepStep();
      // Opening raises the entry's rank, and the cursor has to go with it.
      selection.pin();
      const { openInTab } = await import('./open-in-tab.ts');
      const obstacle = await openInTab(row, library);
      if (obstacle) {
        const copied = await copyPaths([row]);
        notices.say((words) => words.sentences(words.actions.notOpened[obstacle], copied(words)));
      }
      if (obstacle === 'gone') return;
    }
    await library.track(() => worker.noteOpened(row.path));
  }

  #list(folder: string): void {
    this.#parts.addressBar.keepStep();
    this.#parts.search.enter(childrenQuery(folder));
  }
}
