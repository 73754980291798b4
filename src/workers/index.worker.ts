import { expose } from 'comlink';
import { Index } from '../index/index.ts';
import { Engines } from '../search/engines.ts';
import { LiveSearch } from '../search/live-search.ts';
import { ingestInWorkers } from '../sources/ingest/workers.ts';
import { Library } from '../sources/library.ts';
import type { StartWatch } from '../sources/watch/contract.ts';
import { IndexStore } from '../storage/index-store.ts';
import { browsingSurface } from './browsing.ts';
import { textSurface } from './content-surface.ts';
import { exposeDiagnostics } from './diagnostics.ts';
import { eventSender } from './event-line.ts';
import { holdLifeline } from '../runtime/lifeline.ts';
import ingestScript from './ingest.worker.ts?worker&url';
import threadScript from './scan.worker.ts?worker&url';
import { spaceSurface } from './space-surface.ts';
import type { IndexEvent, IndexSurface } from './surface.ts';
import watchScript from './watch.worker.ts?worker&url';

const connection = Promise.withResolvers<(event: IndexEvent) => void>();

function lazyWatches(store: IndexStore): StartWatch {
  let loading: Promise<StartWatch> | undefined;
  return async (source, justCrawled) => {
    loading ??= import('../sources/watch/watch-workers.ts').then(({ prepareWatches }) =>
      prepareWatches(store, watchScript),
    );
    return (await loading)(source, justCrawled);
  };
}

async function start(): Promise<{ live: LiveSearch; library: Library }> {
  const store = new IndexStore();
  const emit = await connection.promise;
  const index = new Index();
  const engines = await Engines.open(index, { threadScript });
  const live = new LiveSearch(engines, (answer) => emit({ type: 'answer', answer }));
  exposeDiagnostics(live);
  const library = new Library(
    { index, store, startIngest: ingestInWorkers(ingestScript), startWatch: lazyWatches(store) },
    (state) => {
      emit({ type: 'library', state });
      text.upkeep.noteLibrary(state);
    },
  );
  void library.open();
  return { live, library };
}

// Every call waits on this one promise, which keeps those that arrive early in their order.
const ready = start();
const text = textSurface(ready);

const surface: IndexSurface = {
  ...browsingSurface(ready),
  ...spaceSurface(ready),
  ...text.surface,

  async connect(listener, buffer) {
    connection.resolve(eventSender(listener, buffer));
    await ready;
  },

  search: (request) =>
    ready.then(({ live }) => {
      live.search(request);
      text.upkeep.noteKeystroke();
    }),
  moveWindow: (id, window) => ready.then(({ live }) => live.moveWindow(id, window)),
  engineReports: () => ready.then(({ live }) => live.engines.reports()),
  configureGpu: (settings) => ready.then(({ live }) => live.engines.gpu.configure(settings)),

  addVolume: (...given) => ready.then(({ library }) => library.addVolume(...given)),
  addList: (...given) => ready.then(({ library }) => library.addList(...given)),
  setExclusions: (...given) => ready.then(({ library }) => library.setExclusions(...given)),
  rescanSource: (...given) => ready.then(({ library }) => library.rescan(...given)),
  renameSource: (id, label) => ready.then(({ library }) => library.rename(id, label)),
  cancelSource: (id) => ready.then(({ library }) => library.cancel(id)),
  removeSource: (id) => ready.then(({ library }) => library.remove(id)),
  volumeAddress: (id) => ready.then(({ library }) => library.volumeAddress(id)),
  noteGone: (id, path) => ready.then(({ library }) => library.noteGone(id, path)),
  dismissFailure: (id) => ready.then(({ library }) => library.dismissFailure(id)),

  ranking: () => ready.then(({ library }) => library.ranking()),
  setRanking: (changes) => ready.then(({ library }) => library.setRanking(changes)),
  noteOpened: (path) => ready.then(({ library }) => library.noteOpened(path)),
};

holdLifeline();
expose(surface);
