// A source's entries as a tree that can be changed. It is the watch worker's own copy, so nothing
// here makes a query wait. A path is visible in one place only: a layer, or the recent entries.
//
// A change buries the old entry and adds a recent one. The recent ones are packed anew for each
// revision, until there are too many for that to be quick; then their segment becomes a layer.
import { IndexBuilder, TOP, type PackedSegment } from '../../index/builder.ts';
import { rebuild } from '../../index/rebuild.ts';
import { Layer, type Facts, type LayerState } from './layer.ts';
import { isWithin, nameOf, parentOf } from './paths.ts';

export interface TreeLimits {
  recentEntries: number;
  /** Each segment costs every query a little. */
  layers: number;
  /** Compaction waits for this many changes, and for an eighth of the first layer's size. */
  leastChangesToCompact: number;
}

const LIMITS: TreeLimits = { recentEntries: 200, layers: 3, leastChangesToCompact: 2000 };

function areSame(a: Facts, b: Facts): boolean {
  const keys = ['isFolder', 'isEmpty', 'size', 'modified'] as const;
  return keys.every((key) => a[key] === b[key]);
}

export class LiveTree {
  readonly root: string;
  readonly #limits: TreeLimits;
  #layers: Layer[];
  readonly #recent = new Map<string, Facts>();
  #recentLayers: Layer[] = [];
  #areRecentPacked = true;
  #isChanged = false;

  constructor(layers: Layer[], limits = LIMITS) {
    const [{ segment }] = layers;
    this.root = segment.entryName(segment.columns.folderEntry[1]);
    this.#layers = layers;
    this.#limits = limits;
  }

  at(path: string): Facts | undefined {
    let facts = this.#recent.get(path);
    for (const layer of this.#layers) facts ??= layer.at(path);
    return facts;
  }

  children(folder: string): Map<string, Facts> {
    const children = new Map(this.#layers.flatMap((layer) => [...layer.children(folder)]));
    for (const [path, facts] of this.#recent) {
      if (path !== this.root && parentOf(path) === folder) children.set(nameOf(path), facts);
    }
    return children;
  }

  roughChildCount(folder: string): number {
    return this.#layers.reduce((sum, layer) => sum + layer.childCount(folder), 0);
  }

  countEntries(): number {
    return this.#layers.reduce(
      (sum, { segment }) => sum + segment.visibleEntries,
      this.#recent.size,
    );
  }

  countFolders(): number {
    const recent = [...this.#recent.values()].filter(({ isFolder }) => isFolder).length;
    return this.#layers.reduce((sum, layer) => sum + layer.countFolders(), recent);
  }

  put(path: string, facts: Facts): void {
    const old = this.at(path);
    if (old && areSame(old, facts)) return;
    if (old?.isFolder && !facts.isFolder) this.remove(path);
    else if (old) for (const layer of this.#layers) layer.bury(path);
    this.#recent.set(path, facts);
    this.#areRecentPacked = false;
    this.#isChanged = true;
  }

  /** With all that lies below it. */
  remove(path: string): void {
    const old = this.at(path);
    if (!old) return;
    for (const layer of this.#layers) {
      layer.bury(path);
      if (old.isFolder) layer.buryBelow(path);
    }
    for (const recent of old.isFolder ? this.#recent.keys() : [path]) {
      if (isWithin(recent, path) && this.#recent.delete(recent)) this.#areRecentPacked = false;
    }
    this.#isChanged = true;
  }

  /** The segments that now make up the tree, or undefined if nothing has changed. Like `compactIfDue`, it can be repeated after a throw. */
  takeRevision(): LayerState[] | undefined {
    if (!this.#isChanged) return undefined;
    if (!this.#areRecentPacked) this.#recentLayers = this.#packRecent().map(newLayer);
    this.#areRecentPacked = true;
    if (this.#recent.size > this.#limits.recentEntries) this.#sealRecent();
    if (this.#layers.length > this.#limits.layers) this.#mergeFrom(1);
    this.#isChanged = false;
    return [...this.#layers, ...this.#recentLayers].map((layer) => layer.takeState());
  }

  /** Folds all changes into the first layer, if there are enough. Call after `takeRevision`. */
  compactIfDue(): void {
    const [base, ...later] = this.#layers;
    const changes = later.reduce(
      (sum, { segment }) => sum + segment.layout.entries,
      base.tombstones,
    );
    const due = Math.max(this.#limits.leastChangesToCompact, base.segment.layout.entries / 8);
    if (changes < due) return;
    this.#sealRecent();
    this.#mergeFrom(0);
    this.#isChanged = true;
  }

  #sealRecent(): void {
    this.#layers = [...this.#layers, ...this.#recentLayers];
    this.#recentLayers = [];
    this.#recent.clear();
  }

  #mergeFrom(first: number): void {
    const merged = rebuild(this.#layers.slice(first).map(({ packed }) => packed));
    this.#layers = [...this.#layers.slice(0, first), ...merged.map(newLayer)];
  }

  #packRecent(): PackedSegment[] {
    if (this.#recent.size === 0) return [];
    const builder = new IndexBuilder();
    for (const [path, { isFolder, isEmpty, size, modified }] of this.#recent) {
      let parent = TOP;
      for (const name of path.split('/').slice(0, -1)) {
        const known = builder.count;
        parent = builder.add(parent, name, true);
        if (builder.count > known) builder.setHidden(parent, true);
      }
      const id = builder.add(parent, nameOf(path), isFolder);
      builder.setHidden(id, false);
      builder.setUnlisted(id, isFolder && !isEmpty);
      builder.setDetails(id, size, modified);
    }
    return builder.build();
  }
}

function newLayer(packed: PackedSegment): Layer {
  return new Layer(packed);
}
