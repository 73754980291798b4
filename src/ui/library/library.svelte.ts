import type { LibraryState, SourceState } from '../../workers/surface.ts';
import type { IndexWorker } from '../app.ts';
import { notices } from '../shell/notices.svelte.ts';
import type { Dropped } from './dropped.ts';

/** The sources as the worker last described them, and what the user can do to them. */
export class Library {
  state: LibraryState = $state.raw({ opened: false, busy: true, sources: [], failures: [] });
  #callsInFlight = $state(0);
  readonly busy = $derived(!this.state.opened || this.state.busy || this.#callsInFlight > 0);
  readonly #worker: IndexWorker;
  readonly #afterCall: () => void;

  constructor(worker: IndexWorker, afterCall: () => void) {
    this.#worker = worker;
    this.#afterCall = afterCall;
  }

  source(id: string): SourceState | undefined {
    return this.state.sources.find((source) => source.id === id);
  }

  async pickFolder(): Promise<void> {
    if (!('showDirectoryPicker' in window)) {
      notices.alert((words) => words.failures.noFolderAccess);
      return;
    }
    try {
      const handle = await showDirectoryPicker({ id: 'source', mode: 'read' });
      await this.track(() => this.#worker.addFolder(handle));
    } catch (error) {
      const cancelled = error instanceof DOMException && error.name === 'AbortError';
      if (!cancelled) notices.unexpected(error);
    }
  }

  pickLists(): void {
    const chooser = Object.assign(document.createElement('input'), {
      type: 'file',
      multiple: true,
    });
    chooser.onchange = () => this.add([...(chooser.files ?? [])].map((list) => ({ list })));
    chooser.click();
  }

  add(items: Dropped[]): void {
    for (const item of items) void this.track(() => this.#addOne(item));
  }

  rescan(source: SourceState): Promise<void> {
    return this.track(async () => {
      if (await this.readableFolder(source)) await this.#worker.rescanSource(source.id);
      else notices.alert((words) => words.failures.causes['no-permission'](source.name));
    });
  }

  cancel(source: SourceState): Promise<void> {
    return this.track(() => this.#worker.cancelSource(source.id));
  }

  remove(source: SourceState): Promise<void> {
    return this.track(() => this.#worker.removeSource(source.id));
  }

  dismissFailure(id: number): void {
    this.#worker.dismissFailure(id).catch(notices.unexpected);
  }

  /** Asks for permission where it has lapsed, so it must follow a click or a key. */
  async readableFolder(source: SourceState): Promise<FileSystemDirectoryHandle | undefined> {
    const handle = await this.#worker.folderHandle(source.id);
    if ((await handle?.queryPermission()) === 'granted') return handle;
    return (await handle?.requestPermission()) === 'granted' ? handle : undefined;
  }

  /** Keeps the page busy from now until the results show what `work` did. */
  async track(work: () => Promise<void>): Promise<void> {
    this.#callsInFlight++;
    try {
      await work();
    } catch (error) {
      notices.unexpected(error);
    } finally {
      this.#afterCall();
      this.#callsInFlight--;
    }
  }

  async #addOne(item: Dropped): Promise<void> {
    if ('list' in item) return this.#worker.addList(item.list);
    const handle = await item.folder;
    if (handle) return this.#worker.addFolder(handle);
    notices.alert((words) =>
      'showDirectoryPicker' in window
        ? words.failures.folderRefused(item.name)
        : words.failures.noFolderAccess,
    );
  }
}
