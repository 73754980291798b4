// Who tells whom:
//   field, header, list  -> Search   -> worker -> answers        -> Search   -> rows, status
//   drops, source panel  -> Library  -> worker -> library states -> Library  -> progress, alerts
//   keys, context menu   -> Selection, EntryActions
//   Search <-> the address bar
import { proxy, wrap, type Remote } from 'comlink';
import type { IndexEvent, IndexSurface } from '../workers/surface.ts';
import { EntryActions } from './entries/actions.ts';
import { FolderSizes } from './results/folder-sizes.svelte.ts';
import { Selection } from './results/selection.svelte.ts';
import { AddressBar } from './search/address-bar.ts';
import { Search } from './search/search.svelte.ts';
import { notices } from './shell/notices.svelte.ts';
import { Panels } from './shell/panels.svelte.ts';
import { Library } from './library/library.svelte.ts';

export type IndexWorker = Remote<IndexSurface>;

export interface App {
  worker: IndexWorker;
  search: Search;
  library: Library;
  selection: Selection;
  actions: EntryActions;
  addressBar: AddressBar;
  panels: Panels;
  folderSizes: FolderSizes;
}

export function startApp(): App {
  const thread = new Worker(new URL('../workers/index.worker.ts', import.meta.url), {
    type: 'module',
  });
  thread.addEventListener('error', (event) => {
    notices.alert((words) => words.failures.worker(event.message));
  });
  const worker = wrap<IndexSurface>(thread);

  const search = new Search(worker);
  const library = new Library(worker, () => search.refresh());
  const selection = new Selection(search, worker);
  const addressBar = new AddressBar(search);
  const actions = new EntryActions(() => app);
  const panels = new Panels();
  const folderSizes = new FolderSizes();
  const app: App = { worker, search, library, selection, actions, addressBar, panels, folderSizes };

  function receive(event: IndexEvent): void {
    if (event.type === 'library') {
      library.state = event.state;
      return;
    }
    search.receive(event.answer);
    selection.followEntry();
    addressBar.updateSoon();
  }

  worker.connect(proxy(receive)).catch(notices.unexpected);
  addressBar.restore();
  return app;
}
