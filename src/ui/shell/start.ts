// The page's folders import one way:
//   preferences < language < kit < state < a folder for each feature < shell
//
// Who tells whom:
//   field, header, list  -> Search   -> worker -> answers        -> Search   -> rows, status
//   drops, source panel  -> Library  -> worker -> library states -> Library  -> progress, alerts
//   Search -> near/NearMatches -> worker -> Search.near -> rows, labels, status
//   keys, context menu   -> Selection, entries/actions.ts
//   Search <-> the address bar
import { proxy } from 'comlink';
import { EventReceiver, type IndexEvent } from '../../workers/surface.ts';
import { notices } from '../kit/notices.svelte.ts';
import { language } from '../language/language.svelte.ts';
import { takePairingCode } from '../library/actions.ts';
import { preferences } from '../preferences/preferences.svelte.ts';
import { AddressBar } from '../state/address-bar.ts';
import type { App } from '../state/app.ts';
import { EntryFollower } from '../state/entry-follower.ts';
import { FolderSizes } from '../state/folder-sizes.svelte.ts';
import { startIndexWorker } from '../state/index-worker.ts';
import { Library } from '../state/library.svelte.ts';
import { Panels } from '../state/panels.svelte.ts';
import { Search } from '../state/search.svelte.ts';
import { Selection } from '../state/selection.svelte.ts';
import { keepEnginesConfigured } from './configure-engines.svelte.ts';

export function startApp(): App {
  const worker = startIndexWorker({
    restarted() {
      // Only what had been saved comes back.
      if (library.state.busy) notices.alert((words) => words.failures.restarted);
      connect();
      search.change({});
    },
    failed: (detail) => notices.alert((words) => words.failures.worker(detail)),
  });

  const search = new Search(
    worker,
    () => language.formats.dateSample,
    () => preferences.nearMatches,
  );
  const library = new Library(worker, () => search.refresh());
  const selection = new Selection(search);
  const addressBar = new AddressBar(search, selection);
  const panels = new Panels();
  const folderSizes = new FolderSizes();
  const follower = new EntryFollower(search, selection, worker);
  search.near.onChange = () => follower.follow();

  function receive(event: IndexEvent): void {
    if (event.type === 'library') return library.receive(event.state);
    search.receive(event.answer);
    follower.follow();
    addressBar.updateSoon();
  }

  function connect(): void {
    const receiver = new EventReceiver(receive);
    search.onAsking = (id) => receiver.expect(id);
    worker.connect(proxy(receiver.listener), receiver.buffer).catch(notices.unexpected);
  }

  connect();
  keepEnginesConfigured(worker);
  takePairingCode(library);
  addEventListener('hashchange', () => takePairingCode(library));
  addressBar.restore();
  return { worker, search, library, selection, addressBar, panels, folderSizes };
}
