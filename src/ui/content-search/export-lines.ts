import type { Row } from '../../workers/surface.ts';
import type { App } from '../app.ts';
import { download } from '../entries/download.ts';
import { placingsOf } from '../locations/locations.svelte.ts';
import { notices } from '../shell/notices.svelte.ts';

/** Of one result, or of all. */
export async function exportLines({ worker, library }: App, row?: Row): Promise<void> {
  try {
    const file = row && { source: row.source, path: row.path };
    download(await worker.exportLines(placingsOf(library.state.sources), file), 'xun-lines.txt');
  } catch (error) {
    notices.unexpected(error);
  }
}
