// The map on show, the folder that fills it, and the tile that is chosen.
import { untrack } from 'svelte';
import type { SpaceMap, Tile } from '../../tools/space/map.ts';
import { nameOf } from '../../volumes/paths.ts';
import type { EntryAddress } from '../../workers/surface.ts';
import { runAction } from '../entries/actions.ts';
import { clamp } from '../kit/geometry.ts';
import { defused } from '../kit/marked-text.ts';
import { keyOf } from '../kit/names.ts';
import type { App } from '../state/app.ts';
import { Latest } from '../kit/latest.svelte.ts';
import { itemTilesOf, outermostOf, rootOf, rowOf, trailOf } from './tiles.ts';
import { spaceWords } from './words.ts';

export interface Crumb {
  name: string;
  /** None for the whole map. */
  folder: EntryAddress | undefined;
}

/** It outlasts the view, which gives way to the list whenever a query finds nothing. */
let inside: EntryAddress | undefined = $state.raw();

export class SpaceView {
  width = $state(0);
  height = $state(0);
  /** Under the pointer, in the map or in the table. */
  pointed: Tile | undefined = $state.raw();
  #choice: EntryAddress | undefined = $state.raw();
  /** The subject whose map Enter waits for. */
  #enteringIn: unknown;
  readonly #maps = new Latest<SpaceMap>();
  readonly #app: App;

  /** A new object for each search and each folder. */
  readonly #subject = $derived.by(() => ({ textId: this.#app.search.textId, inside }));
  readonly #sourceIds = $derived.by(() =>
    this.#app.library.state.sources.map(({ id }) => id).join(),
  );
  /** It stays on show until the next has come. */
  readonly map = $derived(this.#maps.last?.value);
  /** Keys and menus act on no map of another search or folder. */
  readonly isFresh = $derived(this.#maps.on(this.#subject) !== undefined);
  readonly isBusy = $derived(!this.isFresh || this.#maps.isAsking);
  readonly itemTiles = $derived(this.map ? itemTilesOf(this.map) : []);
  readonly chosen = $derived.by((): Tile | undefined => {
    const key = this.#choice && keyOf(this.#choice);
    const isChosen = (tile: Tile): boolean => tile.type !== 'rest' && keyOf(tile) === key;
    return (key && this.map?.tiles.find(isChosen)) || this.itemTiles[0];
  });
  /** The place among `itemTiles` of that which holds the chosen tile, or -1. */
  readonly cursor = $derived(
    this.map && this.chosen ? this.itemTiles.indexOf(outermostOf(this.map, this.chosen)) : -1,
  );

  readonly crumbs = $derived.by((): Crumb[] => {
    const { sources } = this.#app.library.state;
    const folder = this.map?.inside;
    const source = sources.find(({ id }) => id === folder?.source);
    const top = sources.length === 1 ? this.#sourceName(sources[0].id) : spaceWords.everything;
    const crumbs: Crumb[] = [{ name: top, folder: undefined }];
    if (!folder || !source) return crumbs;
    const root = rootOf(source);
    if (sources.length > 1) crumbs.push({ name: this.#sourceName(source.id), folder: root });
    for (const each of trailOf(root, folder)) {
      crumbs.push({ name: defused(nameOf(each.path)), folder: each });
    }
    return crumbs;
  });

  constructor(app: App) {
    this.#app = app;
  }

  /** For an effect, which then runs again with every answer, zoom and change of size. */
  follow(): (() => void) | undefined {
    const { search, library, worker } = this.#app;
    const { width, height } = this;
    if (!search.freshAnswer || width < 1 || height < 1) return undefined;
    // The library's state changes with every step of a crawl, and its sources seldom.
    const roots = untrack(() => library.state.sources.map(rootOf));
    void this.#sourceIds;
    const request = { width, height, inside, roots };
    return this.#maps.want(this.#subject, () => worker.spaceMap(request));
  }

  nameOf(tile: Tile): string {
    if (tile.type === 'rest') return spaceWords.smallFiles(tile.files);
    return tile.type === 'source' ? this.#sourceName(tile.source) : defused(tile.label);
  }

  choose({ source, path }: EntryAddress): void {
    this.#choice = { source, path };
  }

  moveTo(place: number): void {
    const tile = this.itemTiles.at(clamp(place, 0, this.itemTiles.length - 1));
    if (tile) this.choose(tile);
  }

  /** Goes into a folder, and opens a file. */
  enter(tile: Tile): void {
    if (tile.type === 'file') runAction('open', this.#app, rowOf(tile));
    else if (tile.type !== 'rest' || tile.parent >= 0) this.zoomTo(tile);
  }

  /** Right after a keystroke, it acts on that keystroke's map. */
  enterChosen(): void {
    this.#enteringIn = this.#subject;
    this.enterIfDue();
  }

  /** For an effect too, which then runs again when a map comes. */
  enterIfDue(): void {
    if (!this.isFresh || this.#enteringIn !== this.#subject) return;
    this.#enteringIn = undefined;
    untrack(() => this.chosen && this.enter(this.chosen));
  }

  /** On the way up, the folder that was left is the chosen one. */
  zoomTo(folder: EntryAddress | undefined): void {
    const key = folder && keyOf(folder);
    const at = this.crumbs.findIndex((crumb) => (crumb.folder && keyOf(crumb.folder)) === key);
    this.#choice = at < 0 ? undefined : (this.crumbs.at(at + 1)?.folder ?? this.#choice);
    inside = folder && { source: folder.source, path: folder.path };
  }

  goUp(): void {
    const above = this.crumbs.at(-2);
    if (above) this.zoomTo(above.folder);
  }

  #sourceName(id: string): string {
    const { library } = this.#app;
    const source = library.source(id);
    return source ? library.nameOf(source) : '';
  }
}
