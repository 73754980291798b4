import { proxy, transfer, wrap } from 'comlink';
import type { IndexView } from '../browse/index-view.ts';
import { freeze } from '../content/frozen.ts';
import type { Resolved } from '../engine/derived-terms.ts';
import { copyIndex } from '../export/copy-index.ts';
import type { Exporter, ExportJob } from '../export/exporter.ts';
import type { Exported } from '../export/formats.ts';

/** Runs one export on a thread that ends with it, and frees its memory. Undefined if cancelled. */
export async function runExport(
  view: IndexView,
  job: ExportJob,
  resolved: Resolved,
  onProgress: (rows: number) => void,
  signal: AbortSignal,
): Promise<Exported | undefined> {
  if (signal.aborted) return undefined;
  const thread = new Worker(new URL('./export.worker.ts', import.meta.url), { type: 'module' });
  const exporter = wrap<Exporter>(thread);
  const interrupted = new Promise<undefined>((resolve, reject) => {
    signal.addEventListener('abort', () => resolve(undefined));
    thread.addEventListener('error', (event) => {
      // Left alone, it would pass for a fault of the index worker.
      event.preventDefault();
      reject(new Error(event.message));
    });
  });
  const exported = copyIndex(view, {
    allocate: (layout) => exporter.allocate(layout),
    write: (copy, offset, bytes) => exporter.write(copy, offset, transfer(bytes, [bytes.buffer])),
  }).then((sources) =>
    exporter.run(
      sources,
      {
        ...job,
        frozen: freeze(
          resolved,
          sources.flatMap(({ key }) => view.segmentsOf(key)),
        ),
      },
      proxy((rows: number) => onProgress(rows)),
    ),
  );
  try {
    return await Promise.race([exported, interrupted]);
  } finally {
    thread.terminate();
  }
}
