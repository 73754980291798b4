import { preferences } from '../settings/preferences.svelte.ts';
import type { Search } from './search.svelte.ts';
import { readCriteria, writeCriteria } from './url.ts';

/** Browsers refuse more than about ten history changes a second. */
const WRITE_INTERVAL_MS = 110;
/** A search left alone this long was meant, so Back should return to it. */
export const REST_MS = 1500;

/** Keeps the URL and the search alike, with one history entry a search, not one a keystroke. */
export class AddressBar {
  readonly #search: Search;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #writtenAt = -Infinity;
  #written = '';

  constructor(search: Search) {
    this.#search = search;
    addEventListener('popstate', () => this.restore());
  }

  restore(): void {
    const criteria = readCriteria(location.search, preferences.engine);
    this.#search.enter(criteria.text, criteria);
    this.#written = this.#query();
    this.#writtenAt = -Infinity;
  }

  /** Called after an answer, so that the write never stands between a keystroke and its rows. */
  updateSoon(): void {
    const wait = Math.max(0, this.#writtenAt + WRITE_INTERVAL_MS - performance.now());
    this.#timer ??= setTimeout(() => this.#update(), wait);
  }

  /** Makes the present search a step in the history, however briefly it stood. */
  keepStep(): void {
    this.#update();
    this.#writtenAt = -Infinity;
  }

  #query(): string {
    return writeCriteria(this.#search.criteria, preferences.engine);
  }

  #update(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const query = this.#query();
    if (query === this.#written) return;
    const now = performance.now();
    const url = location.pathname + query;
    if (now - this.#writtenAt > REST_MS) history.pushState(null, '', url);
    else history.replaceState(null, '', url);
    this.#written = query;
    this.#writtenAt = now;
  }
}
