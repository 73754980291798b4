// The part of the index worker's surface for the text of files, identical files and exports.
import type { FilePlace, OpenFailure } from '../content/files.ts';
import type { TextMemory } from '../content/protocol.ts';
import type { UnsearchedFile } from '../content/resolver.ts';
import type { ContentSettings } from '../content/settings.ts';
import type { DocumentSurface } from '../content/text-surface.ts';
import type { CopyScope, IdenticalProgress } from '../tools/duplicates/findings.ts';
import type { RowWindow } from '../engine/window.ts';
import type { SwitchedQuery } from '../query/hints/inside.ts';
import { loadingAsNeeded } from '../runtime/on-demand.ts';
import type { Line, SkipReason } from '../search/content-answer.ts';
import type { LiveSearch } from '../search/live-search.ts';
import type { ExportJob, ExportOutcome, OnExportProgress } from '../tools/export/export-search.ts';
import type { Placings } from '../tools/export/real-path.ts';
import type { Library } from '../sources/library.ts';
import type { ContentTools, IdenticalOutcome } from '../tools/content-tools.ts';
import contentScript from './content.worker.ts?worker&url';
import { documentSurface, type DocumentUpkeep } from './document-surface.ts';
import exportScript from './export.worker.ts?worker&url';
import identicalScript from './identical.worker.ts?worker&url';

export type {
  ContentSettings,
  CopyScope,
  IdenticalOutcome,
  IdenticalProgress,
  OpenFailure,
  TextMemory,
  UnsearchedFile,
};

export interface TextSurface extends DocumentSurface {
  configureContent(settings: Partial<ContentSettings>): void;
  cancelContent(): Promise<void>;
  /** Files may have changed without the index knowing. */
  doubtContent(): Promise<void>;
  /** Undefined until a search has looked inside files. */
  textMemory(): Promise<TextMemory | undefined>;
  /** Of these sources, those whose files cannot be opened now, and why. */
  refusals(sources: string[]): Promise<Map<string, OpenFailure>>;
  /** The query for the same words inside files or, if it looks there already, in names. */
  switchedInside(text: string, dateSample: string): Promise<SwitchedQuery | undefined>;

  // These speak of the current search.
  matchingLines(file: FilePlace, window: RowWindow): Promise<Line[]>;
  exportLines(placings: Placings, file: FilePlace): Promise<Blob>;
  unsearchedFiles(window: RowWindow, reason?: SkipReason): Promise<UnsearchedFile[]>;

  // These speak of the search that they name, and give undefined if they are cancelled.
  findIdentical(
    text: string,
    scope: CopyScope,
    onProgress: (progress: IdenticalProgress) => void,
  ): Promise<IdenticalOutcome | undefined>;
  /** Whether a file that the last comparison's findings rest on has changed or gone. */
  haveComparedChanged(): Promise<boolean | undefined>;
  cancelIdentical(): void;
  exportMatches(job: ExportJob, onProgress: OnExportProgress): Promise<ExportOutcome | undefined>;
  cancelExport(): void;
}

export function textSurface(ready: Promise<{ live: LiveSearch; library: Library }>): {
  surface: TextSurface;
  upkeep: DocumentUpkeep;
} {
  let settings: Partial<ContentSettings> = {};
  let loading: Promise<ContentTools> | undefined;
  let exporting = new AbortController();
  let comparing = new AbortController();

  async function load(): Promise<ContentTools> {
    const { ContentTools } = await import('../tools/content-tools.ts');
    const { live, library } = await ready;
    const tools = new ContentTools(live.derived, contentScript, (id) => library.volumeAddress(id));
    tools.content.configure(settings);
    documents.upkeep.noteLink(tools.content.link);
    return tools;
  }
  const tools = (): Promise<ContentTools> => (loading ??= load());
  const documents = documentSurface(async () => (await tools()).content.link);

  void ready.then(({ live }) => (live.derived.load = async (kind) => (await tools())[kind]));

  const surface: TextSurface = {
    ...documents.surface,
    configureContent(changes) {
      settings = { ...settings, ...changes };
      void loading?.then(({ content }) => content.configure(settings));
      documents.upkeep.noteSettings(settings);
    },
    cancelContent: async () => (await loading)?.content.cancel(),
    doubtContent: async () => (await loading)?.content.surface?.doubt(),
    textMemory: async () => (await loading)?.content.surface?.memory(),
    refusals: async (sources) => (await tools()).refusals(sources),
    matchingLines: async (file, window) =>
      (await tools()).content.surface?.lines(file, window) ?? [],
    exportLines: async (placings, file) => (await tools()).exportLines(placings, [file]),
    unsearchedFiles: async (window, reason) => (await tools()).content.unsearched(window, reason),

    async switchedInside(text, dateSample) {
      const { switchedInside } = await import('../query/hints/inside.ts');
      return loadingAsNeeded(() => switchedInside(text, dateSample));
    },

    async findIdentical(text, scope, onProgress) {
      comparing.abort();
      const { signal } = (comparing = new AbortController());
      const [own, { live }] = await Promise.all([tools(), ready]);
      return own.findIdentical(live, identicalScript, text, scope, onProgress, signal);
    },
    haveComparedChanged: async () => (await tools()).witnesses?.haveChanged((await ready).live),
    cancelIdentical: () => comparing.abort(),

    async exportMatches(job, onProgress) {
      const { signal } = (exporting = new AbortController());
      const [{ runExport }, own] = await Promise.all([
        import('../tools/export/start-export.ts'),
        tools(),
      ]);
      return runExport((await ready).live, own, exportScript, job, onProgress, signal);
    },
    cancelExport: () => exporting.abort(),
  };
  return { surface, upkeep: documents.upkeep };
}
