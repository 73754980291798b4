import type { Row } from '../../workers/surface.ts';
import type { Search } from '../search/search.svelte.ts';
import { notices } from '../shell/notices.svelte.ts';
import { clamp } from './geometry.ts';

/** Selected rows are held as objects, so a range over millions has to stop somewhere. */
const MOST_SELECTED = 10_000;

interface Choice {
  /** The search that this was chosen in. A new search starts at its first row. */
  startId: number;
  cursor: number;
  anchor: number;
  /** Undefined while the row at the cursor is the only one selected. */
  several: ReadonlyMap<string, Row> | undefined;
}

const FIRST_ROW: Choice = { startId: 0, cursor: 0, anchor: 0, several: undefined };

function keyOf(row: Row): string {
  return `${row.source}\0${row.path}`;
}

function byKey(rows: Row[]): ReadonlyMap<string, Row> {
  return new Map(rows.map((row) => [keyOf(row), row]));
}

export class Selection {
  readonly #search: Search;
  #latest = $state.raw(FIRST_ROW);
  /** The entry at the cursor, even when scrolled away. A cursor that the user placed stays on it. */
  #followed: Row | undefined;
  #extending: Promise<void> | undefined;

  readonly #choice = $derived.by(() =>
    this.#latest.startId === this.#search.startId ? this.#latest : FIRST_ROW,
  );
  readonly cursor = $derived.by(() => clamp(this.#choice.cursor, 0, this.#search.count - 1));
  readonly cursorInView = $derived.by(() => {
    const { first, rows } = this.#search.shown;
    return this.cursor >= first && this.cursor < first + rows.length;
  });
  readonly size = $derived(this.#choice.several?.size ?? 1);

  constructor(search: Search) {
    this.#search = search;
  }

  has(index: number, row: Row): boolean {
    return this.#choice.several?.has(keyOf(row)) ?? index === this.cursor;
  }

  moveTo(index: number): void {
    const cursor = clamp(index, 0, this.#search.count - 1);
    this.#choose(cursor, cursor, undefined);
  }

  extendTo(index: number): void {
    const anchor = clamp(this.#choice.anchor, 0, this.#search.count - 1);
    const wanted = clamp(index, 0, this.#search.count - 1);
    const cursor = clamp(wanted, anchor - MOST_SELECTED + 1, anchor + MOST_SELECTED - 1);
    if (cursor !== wanted) notices.say((words) => words.results.selectionLimit(MOST_SELECTED));
    const choice = this.#choose(cursor, anchor, this.#choice.several);
    this.#extending = this.#search
      .rowsBetween(Math.min(anchor, cursor), Math.max(anchor, cursor))
      .then((rows) => {
        if (rows && this.#latest === choice) this.#latest = { ...choice, several: byKey(rows) };
      });
  }

  selectAll(): void {
    this.moveTo(0);
    this.extendTo(Infinity);
  }

  toggle(index: number, row: Row): void {
    const before = this.#known();
    const others = before.filter((other) => keyOf(other) !== keyOf(row));
    this.#choose(index, index, byKey(others.length < before.length ? others : [...others, row]));
  }

  /** Makes the cursor follow its entry even where the user has not moved it. */
  pin(): void {
    if (this.#choice === FIRST_ROW) this.moveTo(0);
  }

  followEntry(): void {
    const { answer } = this.#search;
    const choice = this.#choice;
    if (!answer) return;
    if (choice === FIRST_ROW) {
      this.#followed = this.#search.rowAt(0) ?? this.#followed;
      return;
    }
    const followed = this.#followed;
    const place = answer.rows.findIndex(
      (row) => row.path === followed?.path && row.source === followed.source,
    );
    const shift = answer.offset + place - choice.cursor;
    if (place < 0) this.#followed = this.#search.rowAt(choice.cursor) ?? followed;
    else if (shift !== 0) {
      if (this.cursorInView) this.#search.reveal(choice.cursor + shift);
      this.#latest = { ...choice, cursor: choice.cursor + shift, anchor: choice.anchor + shift };
    }
  }

  /** Waits for the rows, so that Enter right after a keystroke acts on that keystroke's result. */
  async rows(): Promise<Row[]> {
    await this.#extending;
    await this.#search.settled();
    return this.#known();
  }

  async rowAtCursor(): Promise<Row | undefined> {
    await this.#search.settled();
    return this.#cursorRow();
  }

  #cursorRow(): Row | undefined {
    if (this.#search.count === 0) return undefined;
    return this.#search.rowAt(this.cursor) ?? this.#followed;
  }

  #known(): Row[] {
    if (this.#choice.several) return [...this.#choice.several.values()];
    const row = this.#cursorRow();
    return row ? [row] : [];
  }

  #choose(cursor: number, anchor: number, several: Choice['several']): Choice {
    const { startId, answer } = this.#search;
    // Rows on screen may still be the last search's, and those are not to be followed.
    this.#followed = answer && answer.id >= startId ? this.#search.rowAt(cursor) : undefined;
    this.#latest = { startId, cursor, anchor, several };
    this.#search.reveal(cursor);
    return this.#latest;
  }
}
