import type { Search } from '../search/search.svelte.ts';
import { ROW_HEIGHT, scrollTopFor, topRowAt, travelFor } from './geometry.ts';

/** Ties a scrolling element to the search's top row, in both directions. */
export class Scroller {
  readonly #element: HTMLElement;
  readonly #search: Search;
  #knownScrollTop = 0;
  #unspentPixels = 0;
  #frame = 0;

  constructor(element: HTMLElement, search: Search) {
    this.#element = element;
    this.#search = search;
  }

  /** Returns the function that stops it. */
  listen(): () => void {
    const stop = new AbortController();
    const options = { signal: stop.signal, passive: false };
    this.#element.addEventListener('scroll', () => this.#followThumb(), options);
    this.#element.addEventListener('wheel', (event) => this.#turnWheel(event), options);
    const observer = new ResizeObserver(([entry]) => this.#search.resize(entry.contentRect.height));
    observer.observe(this.#element);
    return () => {
      stop.abort();
      observer.disconnect();
      cancelAnimationFrame(this.#frame);
    };
  }

  /** Touching `scrollTop` forces a layout, so it waits for the frame, which needs one anyway. */
  placeThumb(top: number, lastTop: number): void {
    cancelAnimationFrame(this.#frame);
    if (top === 0 && this.#knownScrollTop === 0) return;
    this.#frame = requestAnimationFrame(() => {
      if (topRowAt(this.#element.scrollTop, lastTop) !== top) {
        this.#element.scrollTop = scrollTopFor(top, lastTop);
      }
      this.#knownScrollTop = this.#element.scrollTop;
    });
  }

  #followThumb(): void {
    const { scrollTop } = this.#element;
    const { lastTop } = this.#search;
    // Our own placing of the thumb, and the browser's after the list shrank, also come here.
    const expected = Math.min(this.#knownScrollTop, travelFor(lastTop));
    this.#knownScrollTop = scrollTop;
    const pushedByShrinking = expected === travelFor(lastTop) && scrollTop >= expected - 1;
    if (scrollTop === expected || pushedByShrinking) return;
    this.#search.scrollTo(topRowAt(scrollTop, lastTop));
  }

  #turnWheel(event: WheelEvent): void {
    if (event.ctrlKey) return;
    event.preventDefault();
    const pixelsPerUnit = [1, ROW_HEIGHT, ROW_HEIGHT * this.#search.pageRows][event.deltaMode];
    this.#unspentPixels += event.deltaY * pixelsPerUnit;
    const rows = Math.trunc(this.#unspentPixels / ROW_HEIGHT);
    this.#unspentPixels -= rows * ROW_HEIGHT;
    if (rows !== 0) this.#search.scrollTo(this.#search.top + rows);
  }
}
