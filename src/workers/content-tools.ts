// Ties content search and the duplicate finders to the searcher and to their workers. Loaded late.
import { proxy, wrap } from 'comlink';
import type { FilePlace, FileSource } from '../content/files.ts';
import { forEachFile, listFiles, type FileList } from '../content/index-state.ts';
import type { ContentHost, ContentSurface } from '../content/protocol.ts';
import { ContentResolver, type ContentConnection } from '../content/resolver.ts';
import type { IdenticalFiles, IdenticalProgress } from '../duplicates/identical.ts';
import { DuplicateResolver } from '../duplicates/resolver.ts';
import { suspectsIn } from '../duplicates/suspects.ts';
import type { Searcher } from '../engine/searcher.ts';
import { realPath, type Placings } from '../export/real-path.ts';
import type { MeasuredContent, OpenContent, TextMemory } from './content.worker.ts';
import type { FindIdentical } from './identical.worker.ts';
import { onDeath } from './lifeline.ts';

export interface IdenticalOutcome extends IdenticalFiles {
  /** Results whose source has no files to read. */
  listed: number;
}

function watch(worker: Worker, stopping: AbortController): Promise<never> {
  onDeath(worker, () => stopping.abort(new Error('Its worker has stopped.')));
  worker.addEventListener('error', (event) => {
    // Left alone, it would pass for a fault of the index worker.
    event.preventDefault();
    stopping.abort(new Error(event.message || 'A worker could not start.'));
  });
  return new Promise((_resolve, reject) => {
    stopping.signal.addEventListener('abort', () => {
      worker.terminate();
      reject(stopping.signal.reason);
    });
  });
}

async function connect(host: ContentHost): Promise<ContentConnection> {
  const worker = new Worker(new URL('./content.worker.ts', import.meta.url), { type: 'module' });
  const stopping = new AbortController();
  // Calls to a broken worker go nowhere, and the resolver reports why.
  const stopped = watch(worker, stopping).catch(() => wrap<ContentSurface>(worker));
  const surface = await Promise.race([wrap<OpenContent>(worker)(proxy(host)), stopped]);
  return { surface: surface as ContentSurface, broken: stopping.signal };
}

export class ContentTools {
  readonly content: ContentResolver;
  readonly duplicates: DuplicateResolver;
  private comparing: AbortController | undefined;

  constructor(
    private readonly searcher: Searcher,
    private readonly fileSource: (source: string) => Promise<FileSource | undefined>,
  ) {
    const { engines } = searcher;
    const matchAgain = (): void => searcher.matchAgain();
    this.content = new ContentResolver({ engines, matchAgain, fileSource, connect });
    this.duplicates = new DuplicateResolver(engines, matchAgain);
  }

  async textMemory(): Promise<TextMemory | undefined> {
    return (this.content.surface as MeasuredContent | undefined)?.memory();
  }

  /** Of one file, or of all the results. */
  async exportLines(placings: Placings, file?: FilePlace): Promise<Blob> {
    const files = file ? [file] : [];
    if (!file) {
      await this.withResults((lists) =>
        forEachFile(lists, ({ segment, source }, entry) => {
          files.push({ source, path: segment.path(entry) });
        }),
      );
    }
    const labelled = files.map((each) => ({
      ...each,
      label: realPath(each.path, placings[each.source]),
    }));
    return (await this.content.surface?.exportLines(labelled)) ?? new Blob();
  }

  /** Undefined if it is cancelled. */
  async findIdentical(
    onProgress: (progress: IdenticalProgress) => void,
  ): Promise<IdenticalOutcome | undefined> {
    this.cancelIdentical();
    const comparing = (this.comparing = new AbortController());
    const sources = new Map<string, FileSource | undefined>();
    let listed = 0;
    const suspects = await this.withResults(async (lists) => {
      for (const { source, count, entries } of lists) {
        sources.set(source, await this.fileSource(source));
        listed += count - entries.length;
      }
      return suspectsIn(lists);
    });
    if (comparing.signal.aborted) return undefined;
    const worker = new Worker(new URL('./identical.worker.ts', import.meta.url), {
      type: 'module',
    });
    const relay = proxy((progress: IdenticalProgress) => onProgress(progress));
    try {
      const stopped = watch(worker, comparing);
      const finding = wrap<FindIdentical>(worker)(suspects, sources, relay);
      return { ...(await Promise.race([finding, stopped])), listed };
    } catch (error) {
      if (error === 'cancelled') return undefined;
      throw error;
    } finally {
      worker.terminate();
    }
  }

  cancelIdentical(): void {
    this.comparing?.abort('cancelled');
  }

  private withResults<T>(use: (lists: FileList[]) => Promise<T>): Promise<T> {
    const mostOf = async (source: string): Promise<number> =>
      (await this.fileSource(source)) ? Infinity : 0;
    return this.searcher.inspect(async ({ tree }) => {
      const lists = await listFiles(this.searcher.engines, tree, mostOf);
      if (!lists) throw new Error('The search changed before its results were listed.');
      return use(lists);
    });
  }
}
