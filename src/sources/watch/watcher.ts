// Keeps one folder's entries true, from a worker of its own. Who tells whom:
//
//   observer, Presence -> Refresher: a path may have changed
//   observer, Refresher -> FollowUps -> Surveyor: the records about a folder cannot be trusted
//   Surveyor -> Refresher: where the disk and the tree differ
//   Refresher -> LiveTree -> index worker: the segments as they now are
import { toPacked, type StoredSegment } from '../../storage/stored-source.ts';
import { loadingAsNeeded } from '../../text/on-demand.ts';
import { excluder } from '../exclusions.ts';
import { failAs, problemOf, type Problem } from '../failure.ts';
import { noteDroppedHandle } from '../garbage.ts';
import type { Link, RescanReason } from '../state.ts';
import { Disk } from './disk.ts';
import { FollowUps, sleep } from './follow-ups.ts';
import { Layer, type LayerState } from './layer.ts';
import { LiveTree } from './live-tree.ts';
import { observe, type ChangeRecord, type Observation } from './observer.ts';
import { isWithin, nameOf, parentOf } from './paths.ts';
import { Presence } from './presence.ts';
import { Refresher } from './refresher.ts';
import { Surveyor } from './survey.ts';

/** A file that never rests has the open query answered again no more often than this. */
const LEAST_REVISION_GAP_MS = 50;
const LEAST_RESCAN_GAP_MS = 15_000;
const RESCAN_REST_PER_COST = 20;
const WHOLE_SURVEY_REST_PER_COST = 3;
/** Lets the browser drop its watches, which an observer made at once might take over. */
const RENEWAL_GAP_MS = 30;
const MOST_NEW_FOLDERS = 10_000;

export interface WatchJob {
  handle: FileSystemDirectoryHandle;
  segments: StoredSegment[];
  exclusions: string | undefined;
  justCrawled: boolean;
  /** Infinity where the system sets no limit. */
  mostFolders: number;
}

export interface WatchListener {
  status(link: Link, isBusy: boolean): void;
  /** Resolves once they are searchable. */
  revise(layers: LayerState[], folders: number): Promise<void>;
  /** Undefined if the folder may be observed; `observeReturned` must follow. */
  askToObserve(folders: number): Promise<RescanReason | undefined>;
  observeReturned(): Promise<void>;
  /** Every entry has been compared with the disk. */
  verified(): void;
}

export class Watcher {
  /** A watch ends only when it must start afresh, and has a problem only if that will not help. */
  readonly ended: Promise<Problem | undefined>;
  readonly #end: (error?: unknown) => void;
  readonly #presence: Presence;
  readonly #refresher: Refresher;
  readonly #surveyor: Surveyor;
  readonly #arrivals: FollowUps;
  readonly #nearby: FollowUps;
  readonly #everywhere: FollowUps;
  /** Those that records have named, which the tree may not know yet. */
  readonly #newFolders = new Set<string>();
  #link: Link = 'checking';
  #isCatchingUp: boolean;
  #observation: Observation | undefined;

  static async start(job: WatchJob, listener: WatchListener): Promise<Watcher> {
    const layers = job.segments.map(async (stored) => new Layer(await toPacked(stored), stored));
    const tree = new LiveTree(await Promise.all(layers).catch(failAs('damaged')));
    const disk = new Disk(job.handle, tree.root, await excluder(job.exclusions));
    return new Watcher(job, listener, tree, disk);
  }

  private constructor(
    private readonly job: WatchJob,
    private readonly listener: WatchListener,
    private readonly tree: LiveTree,
    private readonly disk: Disk,
  ) {
    const { promise, resolve } = Promise.withResolvers<Problem | undefined>();
    this.ended = promise;
    this.#end = (error) => resolve(error === undefined ? undefined : problemOf(error));
    this.#isCatchingUp = !job.justCrawled;
    this.#presence = new Presence(tree, disk);
    this.#refresher = new Refresher(tree, disk, {
      publish: () => this.#publish(),
      activityChanged: () => this.#report(),
      folderAppeared: (path) => this.#link === 'watched' && this.#arrivals.add(path),
      folderVanished: (path) => this.#link === 'watched' && this.#lookForMoved(path),
      believesRootEmptied: () => this.#presence.believesEmptied,
      failed: this.#end,
    });
    this.#surveyor = new Surveyor(tree, disk, this.#refresher);
    const followUps = (details: boolean): FollowUps =>
      new FollowUps(
        async (folder) => (await this.#surveyor.survey({ folder, details })).namesDiffer,
        0,
        this.#end,
      );
    this.#arrivals = followUps(true);
    this.#nearby = followUps(false);
    this.#everywhere = new FollowUps(
      () => this.#surveyAndRenew(),
      WHOLE_SURVEY_REST_PER_COST,
      this.#end,
    );
    this.#run().catch(this.#end);
    this.#presence.patrol((path) => this.check(path)).catch(this.#end);
  }

  check(path: string): void {
    if (isWithin(path, this.tree.root)) this.#refresher.check(path);
  }

  async #run(): Promise<void> {
    const reason = await this.#observe(await this.#countFolders());
    this.#link = reason ? `rescanned:${reason}` : 'watched';
    this.#report();
    // Also after a crawl, since nothing was watching while that ran.
    if (reason && this.job.justCrawled) await sleep(LEAST_RESCAN_GAP_MS);
    for (;;) {
      const start = performance.now();
      await this.#surveyor.survey({ folder: this.tree.root, details: true });
      if (reason || this.#isCatchingUp) this.listener.verified();
      this.#isCatchingUp = false;
      this.#report();
      if (!reason) return;
      await sleep(
        Math.max(LEAST_RESCAN_GAP_MS, (performance.now() - start) * RESCAN_REST_PER_COST),
      );
    }
  }

  /** Undefined if the folder is now observed. */
  async #observe(folders: number): Promise<RescanReason | undefined> {
    const refusal = await this.listener.askToObserve(folders);
    if (refusal) return refusal;
    this.#observation = await observe(this.job.handle, (record) => this.#onRecord(record));
    await this.listener.observeReturned();
    return this.#observation ? undefined : 'unsupported';
  }

  /**
   * On Linux, Chrome can stop reporting a folder that took another's place. Only a new observer
   * hears it again, and what happened unheard may be anywhere.
   */
  async #surveyAndRenew(): Promise<boolean> {
    const { mostFolders } = this.job;
    const folder = this.tree.root;
    const watchesEachFolder = mostFolders !== Infinity;
    const countUpTo = watchesEachFolder ? mostFolders : 0;
    const { folders, namesDiffer } = await this.#surveyor.survey({
      folder,
      details: false,
      countUpTo,
    });
    if (!watchesEachFolder || !this.#observation) return namesDiffer;
    this.#observation.disconnect();
    await sleep(RENEWAL_GAP_MS);
    if ((await this.#observe(folders)) === undefined) {
      return (await this.#surveyor.survey({ folder, details: true })).namesDiffer;
    }
    this.#end();
    return false;
  }

  /** The browser watches excluded folders too, and the tree may have grown since it was stored. */
  async #countFolders(): Promise<number> {
    const { justCrawled, exclusions, mostFolders } = this.job;
    const known = this.tree.countFolders();
    if ((justCrawled && !exclusions) || mostFolders === Infinity || known > mostFolders)
      return known;
    const plan = { folder: this.tree.root, details: false, countUpTo: mostFolders };
    return (await this.#surveyor.survey(plan)).folders;
  }

  #onRecord({
    type,
    changedHandle,
    relativePathComponents,
    relativePathMovedFrom,
  }: ChangeRecord): void {
    noteDroppedHandle();
    const { root } = this.tree;
    if (type === 'errored') return this.#end();
    if (type === 'unknown') return this.#arrivals.add(root);
    const path = [root, ...relativePathComponents].join('/');
    const from = relativePathMovedFrom && [root, ...relativePathMovedFrom].join('/');
    if (from || type === 'disappeared') this.#presence.noteRemovalHeard(from ?? path);
    this.#refresher.check(path);
    if (from)
      this.#refresher.check(from, nameOf(from).toLowerCase() === nameOf(path).toLowerCase());
    if (type === 'modified' || path === root || this.disk.isExcluded(path, 'directory')) return;
    // Another folder may have taken the place of one that the tree knows.
    const isFolder = changedHandle?.kind === 'directory';
    const wasFolder = this.#newFolders.delete(path) || this.tree.at(path)?.isFolder;
    if (isFolder || wasFolder) this.#arrivals.add(path);
    if (type === 'disappeared') {
      if (wasFolder) this.#lookForMoved(path);
    } else if (isFolder) {
      if (from || wasFolder) this.#everywhere.add(root);
      if (this.#newFolders.size >= MOST_NEW_FOLDERS) this.#newFolders.clear();
      this.#newFolders.add(path);
    }
  }

  /** Chrome may report only the first half of a folder's move. */
  #lookForMoved(path: string): void {
    this.#nearby.add(parentOf(path));
    this.#everywhere.add(this.tree.root);
  }

  async #publish(): Promise<void> {
    const { tree } = this;
    for (let layers; (layers = await loadingAsNeeded(() => tree.takeRevision()));) {
      const gap = sleep(LEAST_REVISION_GAP_MS);
      await this.listener.revise(layers, tree.countFolders());
      await loadingAsNeeded(() => tree.compactIfDue());
      await gap;
    }
  }

  #report(): void {
    this.listener.status(this.#link, this.#isCatchingUp || this.#refresher.isActive);
  }
}
