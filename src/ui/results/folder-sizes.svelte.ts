import type { FolderSize, Row } from '../../workers/surface.ts';
import type { IndexWorker } from '../app.ts';
import { keyOf } from '../entries/names.ts';
import type { Formats } from '../language/formats.ts';

const MOST_KEPT = 2000;

/** Sizes of the folders lately in view. They follow the rows, so that no answer waits for them. */
export class FolderSizes {
  #known: ReadonlyMap<string, FolderSize | undefined> = $state.raw(new Map());

  textFor(row: Row, formats: Formats): string {
    const size = row.isFolder && row.size === undefined && this.#known.get(keyOf(row));
    if (!size) return formats.size(row.size);
    return (size.partial ? '≥ ' : '') + formats.size(size.bytes);
  }

  async refresh(folders: Row[], worker: IndexWorker): Promise<void> {
    const sizes = await worker.folderSizes(folders.map(({ source, path }) => ({ source, path })));
    const kept = this.#known.size < MOST_KEPT ? this.#known : [];
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- replaced whole, never changed
    this.#known = new Map([...kept, ...folders.map((row, at) => [keyOf(row), sizes[at]] as const)]);
  }
}
