// The only writer of the tree. Others just say where to look, so no stale reading can win.
import {
  FILES_HELD_PER_FOLDER,
  UNREAD_FILE,
  folderFacts,
  type Disk,
  type Listing,
} from './disk.ts';
import type { Facts } from './layer.ts';
import type { LiveTree } from './live-tree.ts';
import { nameOf, parentOf } from './paths.ts';

const FOLDERS_PER_ROUND = 8;
/** In a larger folder, asking for the doubted names is quicker than listing it. */
const MOST_CHILDREN_RELISTED = 200;
const BACKLOG_PUBLISHED_EVERY_MS = 200;

export interface RefreshListener {
  publish(): Promise<void>;
  activityChanged(): void;
  folderAppeared(path: string): void;
  folderVanished(path: string): void;
  believesRootEmptied(): boolean;
  /** The root is out of reach, or there is a fault in the code. */
  failed(error?: unknown): void;
}

interface Doubt {
  names: Set<string>;
  relist: boolean;
}

type Queue = Map<string, Doubt>;

export class Refresher {
  isActive = false;
  /** What has just been reported goes before what was found on the way. */
  readonly #urgent: Queue = new Map();
  readonly #backlog: Queue = new Map();

  constructor(
    private readonly tree: LiveTree,
    private readonly disk: Disk,
    private readonly listener: RefreshListener,
  ) {}

  /** `relist` is for when the name's own look-up may mislead, as where case is ignored. */
  check(path: string, relist = false): void {
    if (path === this.tree.root) return this.#doubt(this.#urgent, path, [], true);
    const folder = parentOf(path);
    if (this.disk.isExcluded(folder, 'directory')) return;
    if (folder !== this.tree.root && !this.tree.at(folder)?.isFolder) return this.check(folder);
    this.#doubt(this.#urgent, folder, [nameOf(path)], relist);
  }

  checkLater(folder: string, names: string[], relist: boolean): void {
    this.#doubt(this.#backlog, folder, names, relist);
  }

  #doubt(queue: Queue, folder: string, names: string[], relist: boolean): void {
    const doubt = queue.get(folder) ?? { names: new Set(), relist };
    for (const name of names) doubt.names.add(name);
    doubt.relist ||= relist;
    queue.set(folder, doubt);
    if (!this.isActive) this.#work().catch((error) => this.listener.failed(error));
  }

  async #work(): Promise<void> {
    this.isActive = true;
    this.listener.activityChanged();
    // The rest of the same batch of records joins the first round.
    await Promise.resolve();
    let publishedAt = performance.now();
    while (this.#urgent.size + this.#backlog.size > 0) {
      const isUrgent = this.#urgent.size > 0;
      // Some of the backlog goes along, or a file that never rests would starve it.
      const round = [...take(this.#urgent), ...take(this.#backlog)];
      const distinct = round.filter(([folder, doubt], place) => {
        const first = round.findIndex(([other]) => other === folder);
        if (first < place) this.checkLater(folder, [...doubt.names], doubt.relist);
        return first === place;
      });
      await Promise.all(distinct.map(([folder, doubt]) => this.#refresh(folder, doubt)));
      const isOverdue = performance.now() - publishedAt > BACKLOG_PUBLISHED_EVERY_MS;
      if (isUrgent || isOverdue || this.#backlog.size === 0) {
        await this.listener.publish();
        publishedAt = performance.now();
      }
    }
    this.isActive = false;
    this.listener.activityChanged();
  }

  async #refresh(folder: string, { names, relist }: Doubt): Promise<void> {
    const { tree, disk } = this;
    const isWhole = relist || tree.roughChildCount(folder) + names.size < MOST_CHILDREN_RELISTED;
    const asked = isWhole ? [] : this.#firstFew(folder, [...names]);
    const listing = await (isWhole ? disk.list(folder) : disk.probe(folder, asked));
    if (!listing) return folder === tree.root ? this.listener.failed() : this.check(folder);
    if (folder === tree.root && listing.isEmpty && !this.listener.believesRootEmptied()) {
      return this.listener.failed();
    }

    const known = isWhole ? tree.children(folder) : undefined;
    const wanted = [...listing.kinds].filter(
      ([name, kind]) => !disk.isExcluded(`${folder}/${name}`, kind),
    );
    const doubted = wanted.filter(
      ([name, kind]) => names.has(name) || known?.get(name)?.isFolder !== (kind === 'directory'),
    );
    const files = doubted.filter(([, kind]) => kind === 'file').map(([name]) => name);
    const read = await this.#readFiles(folder, this.#firstFew(folder, files), listing);

    if (!tree.at(folder)?.isFolder) return;
    const present = new Set(wanted.map(([name]) => name));
    for (const name of known?.keys() ?? asked) {
      if (!present.has(name)) this.#remove(`${folder}/${name}`);
    }
    for (const [name, kind] of doubted) {
      const path = `${folder}/${name}`;
      if (kind === 'directory') this.#addFolder(path);
      else if (read.get(name) || tree.at(path)?.isFolder !== false) {
        tree.put(path, read.get(name) ?? UNREAD_FILE);
      }
    }
    tree.put(folder, folderFacts(listing.isEmpty));
  }

  /** The others wait in the backlog, so that a round stays short. */
  #firstFew(folder: string, names: string[]): string[] {
    const rest = names.slice(FILES_HELD_PER_FOLDER);
    if (rest.length > 0) this.checkLater(folder, rest, false);
    return names.slice(0, FILES_HELD_PER_FOLDER);
  }

  async #readFiles(
    folder: string,
    names: string[],
    { files }: Listing,
  ): Promise<Map<string, Facts | undefined>> {
    const facts = await Promise.all(
      names.map((name) => this.disk.fileFacts(`${folder}/${name}`, files.get(name))),
    );
    return new Map(names.map((name, place) => [name, facts[place]]));
  }

  #addFolder(path: string): void {
    if (this.tree.at(path)?.isFolder) return;
    this.tree.put(path, folderFacts(false));
    this.checkLater(path, [], true);
    this.listener.folderAppeared(path);
  }

  #remove(path: string): void {
    if (this.tree.at(path)?.isFolder) this.listener.folderVanished(path);
    this.tree.remove(path);
  }
}

function take(queue: Queue): [string, Doubt][] {
  const taken = [...queue.entries().take(FOLDERS_PER_ROUND)];
  for (const [folder] of taken) queue.delete(folder);
  return taken;
}
