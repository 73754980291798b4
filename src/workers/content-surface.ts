// The part of the index worker's surface for the text of files and for identical files.
import type { FilePlace } from '../content/files.ts';
import type { UnsearchedFile } from '../content/resolver.ts';
import type { ContentSettings } from '../content/settings.ts';
import type { IdenticalGroup, IdenticalProgress } from '../duplicates/identical.ts';
import type { RowWindow } from '../engine/answer.ts';
import type { Line } from '../engine/content-answer.ts';
import type { Searcher } from '../engine/searcher.ts';
import type { Placings } from '../export/real-path.ts';
import type { Library } from '../sources/library.ts';
import type { ContentTools, IdenticalOutcome } from './content-tools.ts';
import type { TextMemory } from './content.worker.ts';

export type {
  ContentSettings,
  IdenticalGroup,
  IdenticalOutcome,
  IdenticalProgress,
  TextMemory,
  UnsearchedFile,
};

export interface TextSurface {
  configureContent(settings: Partial<ContentSettings>): void;
  cancelContent(): Promise<void>;
  /** Files may have changed without the index knowing. */
  doubtContent(): Promise<void>;
  /** Undefined until a search has looked inside files. */
  textMemory(): Promise<TextMemory | undefined>;

  // These speak of the current search.
  matchingLines(file: FilePlace, window: RowWindow): Promise<Line[]>;
  exportLines(placings: Placings, file?: FilePlace): Promise<Blob>;
  unsearchedFiles(window: RowWindow): Promise<UnsearchedFile[]>;
  findIdentical(
    onProgress: (progress: IdenticalProgress) => void,
  ): Promise<IdenticalOutcome | undefined>;
  cancelIdentical(): Promise<void>;
}

interface Services {
  searcher: Searcher;
  library: Library;
}

export function textSurface(ready: Promise<Services>): TextSurface {
  let settings: Partial<ContentSettings> = {};
  let loading: Promise<ContentTools> | undefined;

  async function load(): Promise<ContentTools> {
    const [{ ContentTools }, services] = await Promise.all([import('./content-tools.ts'), ready]);
    const tools = new ContentTools(services.searcher, (id) => services.library.fileSource(id));
    tools.content.configure(settings);
    return tools;
  }
  const tools = (): Promise<ContentTools> => (loading ??= load());

  void ready.then(({ searcher: { derived } }) => {
    derived.loaders.content = async () => (await tools()).content;
    derived.loaders.duplicate = async () => (await tools()).duplicates;
  });

  return {
    configureContent(changes) {
      settings = { ...settings, ...changes };
      void loading?.then(({ content }) => content.configure(settings));
    },
    cancelContent: async () => (await loading)?.content.cancel(),
    doubtContent: async () => (await loading)?.content.surface?.doubt(),
    textMemory: async () => (await loading)?.textMemory(),
    matchingLines: async (file, window) =>
      (await tools()).content.surface?.lines(file, window) ?? [],
    exportLines: async (placings, file) => (await tools()).exportLines(placings, file),
    unsearchedFiles: async (window) => (await tools()).content.unsearched(window),
    findIdentical: async (onProgress) => (await tools()).findIdentical(onProgress),
    cancelIdentical: async () => (await loading)?.cancelIdentical(),
  };
}
