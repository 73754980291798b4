import { expose } from 'comlink';
import { Searcher } from '../engine/searcher.ts';
import { Library } from '../sources/library.ts';
import { IndexStore } from '../storage/index-store.ts';
import { browsingSurface } from './browsing.ts';
import { textSurface } from './content-surface.ts';
import { exposeDiagnostics } from './diagnostics.ts';
import { startIngest } from './start-ingest.ts';
import type { IndexEvent, IndexSurface } from './surface.ts';

interface Services {
  searcher: Searcher;
  library: Library;
}

const connection = Promise.withResolvers<(event: IndexEvent) => void>();

async function start(): Promise<Services> {
  const store = new IndexStore();
  const emit = await connection.promise;
  const searcher = await Searcher.create({
    onAnswer: (answer) => emit({ type: 'answer', answer }),
    spawnScanner: () =>
      new Worker(new URL('./scan.worker.ts', import.meta.url), { type: 'module' }),
  });
  exposeDiagnostics(searcher);
  const library = new Library({ index: searcher, store, startIngest }, (state) =>
    emit({ type: 'library', state }),
  );
  void library.open();
  return { searcher, library };
}

// Every call waits on this one promise, which keeps those that arrive early in their order.
const ready = start();

const surface: IndexSurface = {
  ...browsingSurface(ready),
  ...textSurface(ready),

  async connect(listener) {
    connection.resolve(listener);
    await ready;
  },

  search: (request) => ready.then(({ searcher }) => searcher.search(request)),
  moveWindow: (id, window) => ready.then(({ searcher }) => searcher.moveWindow(id, window)),
  engineReports: () => ready.then(({ searcher }) => searcher.engineReports()),

  addFolder: (handle) => ready.then(({ library }) => library.addFolder(handle)),
  addList: (file) => ready.then(({ library }) => library.addList(file)),
  rescanSource: (id) => ready.then(({ library }) => library.rescan(id)),
  cancelSource: (id) => ready.then(({ library }) => library.cancel(id)),
  removeSource: (id) => ready.then(({ library }) => library.remove(id)),
  folderHandle: (id) => ready.then(({ library }) => library.folderHandle(id)),
  dismissFailure: (id) => ready.then(({ library }) => library.dismissFailure(id)),

  ranking: () => ready.then(({ library }) => library.ranking()),
  setRanking: (preferences) => ready.then(({ library }) => library.setRanking(preferences)),
  noteOpened: (path) => ready.then(({ library }) => library.noteOpened(path)),
};

expose(surface);
