import type { Answer, EntryAddress, Row } from '../../workers/surface.ts';
import type { IndexWorker } from '../app.ts';
import { keyOf } from '../entries/names.ts';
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

function byKey(rows: Row[]): ReadonlyMap<string, Row> {
  return new Map(rows.map((row) => [keyOf(row), row]));
}

function keysOf(entries: EntryAddress[]): ReadonlySet<string> {
  return new Set(entries.map(keyOf));
}

export class Selection {
  readonly #search: Search;
  readonly #worker: IndexWorker;
  #latest = $state.raw(FIRST_ROW);
  /** The entry at the cursor, even when scrolled away. A cursor that the user placed stays on it. */
  #followed: Row | undefined = $state.raw();
  #lookingUp: Promise<void> | undefined = $state.raw();
  #answerSeen: Answer | undefined;
  #extending: Promise<void> | undefined;
  #isChecking = false;
  #isCheckDue = false;

  readonly #choice = $derived.by(() =>
    this.#latest.startId === this.#search.startId ? this.#latest : FIRST_ROW,
  );
  readonly cursor = $derived.by(() => clamp(this.#choice.cursor, 0, this.#search.count - 1));
  readonly cursorInView = $derived.by(() => {
    const { first, rows } = this.#search.shown;
    return this.cursor >= first && this.cursor < first + rows.length;
  });
  readonly size = $derived(this.#choice.several?.size ?? 1);
  /** The entry at the cursor, as far as is known now. */
  readonly current = $derived.by((): Row | undefined => {
    if (this.#search.count === 0) return undefined;
    return (this.#lookingUp ? undefined : this.#search.rowAt(this.cursor)) ?? this.#followed;
  });

  constructor(search: Search, worker: IndexWorker) {
    this.#worker = worker;
    this.#search = search;
  }

  has(index: number, row: Row): boolean {
    return this.#choice.several?.has(keyOf(row)) ?? (index === this.cursor && !this.#lookingUp);
  }

  moveTo(index: number): void {
    const cursor = clamp(index, 0, this.#search.count - 1);
    this.#choose(cursor, cursor, undefined);
  }

  /** Moves the cursor within the selection, for actions that take one entry. */
  pointAt(index: number): void {
    this.#choose(index, this.#choice.anchor, this.#choice.several);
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
    const followed = this.#followed;
    const atCursor = this.#search.rowAt(this.cursor);
    const before = this.#answerSeen;
    const indexChanged = answer.entries !== before?.entries;
    this.#answerSeen = answer;
    if (choice.several && before?.offset === answer.offset) this.#dropVanished(before, answer);
    // A rename leaves the number of entries alone, but has the same request answered again.
    const mayHaveLost = indexChanged || (answer !== before && answer.id === before?.id);
    if (mayHaveLost && (choice.several || !atCursor)) this.#dropDeleted().catch(notices.unexpected);
    if (choice === FIRST_ROW || !followed) {
      this.#lookingUp = undefined;
      this.#followed = atCursor ?? followed;
      return;
    }
    const place = answer.rows.findIndex(
      (row) => row.path === followed.path && row.source === followed.source,
    );
    if (place >= 0) {
      this.#lookingUp = undefined;
      this.#followed = answer.rows[place];
      this.#shiftTo(answer.offset + place);
    } else if (atCursor || indexChanged) {
      this.#lookUp(followed);
    }
  }

  /** The entry has left the loaded rows, or may have moved while it was scrolled away. */
  #lookUp({ source, path }: Row): void {
    const { startId } = this.#search;
    const settle = (place: number | undefined): void => {
      if (this.#lookingUp !== lookingUp) return;
      this.#lookingUp = undefined;
      if (startId !== this.#search.startId) return;
      if (place === undefined) this.#letGo({ source, path });
      else this.#shiftTo(place);
    };
    const lookingUp = this.#worker.placeOf({ source, path }).then(settle, notices.unexpected);
    this.#lookingUp = lookingUp;
  }

  #shiftTo(place: number): void {
    const choice = this.#choice;
    const shift = place - choice.cursor;
    if (shift === 0) return;
    const { top, pageRows } = this.#search;
    // After a far move, the entry keeps its place on the screen.
    if (this.cursorInView && Math.abs(shift) > pageRows) this.#search.scrollTo(top + shift);
    else if (this.cursorInView) this.#search.reveal(place);
    this.#latest = { ...choice, cursor: place, anchor: choice.anchor + shift };
  }

  /** The entry is no longer a result, so the one that took its place takes the cursor. */
  #letGo(gone: Pick<Row, 'source' | 'path'>): void {
    this.#followed = this.#search.rowAt(this.cursor);
    this.#deselect([gone]);
  }

  /** A selected entry that has left the loaded rows has either moved or is no longer a result. */
  #dropVanished(before: Answer, now: Answer): void {
    const { startId, several } = this.#choice;
    const loaded = byKey(now.rows);
    for (const { source, path } of before.rows) {
      const key = keyOf({ source, path });
      if (!several?.has(key) || loaded.has(key)) continue;
      this.#worker.placeOf({ source, path }).then((place) => {
        if (place === undefined && startId === this.#search.startId)
          this.#deselect([{ source, path }]);
      }, notices.unexpected);
    }
  }

  /** No answer tells of entries beyond the loaded rows, so the worker is asked, one batch at a time. */
  async #dropDeleted(): Promise<void> {
    this.#isCheckDue = true;
    if (this.#isChecking) return;
    this.#isChecking = true;
    try {
      while (this.#isCheckDue) {
        this.#isCheckDue = false;
        const selected = this.#known().map(({ source, path }) => ({ source, path }));
        const gone = await this.#worker.goneAmong(selected);
        this.#deselect(gone);
        const followed = this.#followed && keyOf(this.#followed);
        if (gone.some((entry) => keyOf(entry) === followed)) {
          this.#followed = this.#search.rowAt(this.cursor);
        }
      }
    } finally {
      this.#isChecking = false;
    }
  }

  #deselect(gone: EntryAddress[]): void {
    const choice = this.#choice;
    if (!gone.some((entry) => choice.several?.has(keyOf(entry)))) return;
    const keys = keysOf(gone);
    const rest = this.#known().filter((row) => !keys.has(keyOf(row)));
    this.#latest = { ...choice, several: byKey(rest) };
  }

  /** Waits for the rows, so that Enter right after a keystroke acts on that keystroke's result. */
  async rows(): Promise<Row[]> {
    await this.#extending;
    await this.#search.usable();
    return this.#known();
  }

  async rowAtCursor(): Promise<Row | undefined> {
    await this.#search.usable();
    return this.current;
  }

  #known(): Row[] {
    if (this.#choice.several) return [...this.#choice.several.values()];
    return this.current ? [this.current] : [];
  }

  #choose(cursor: number, anchor: number, several: Choice['several']): Choice {
    const { startId, answer } = this.#search;
    // Rows on screen may still be the last search's, and those are not to be followed.
    this.#followed = answer && answer.id >= startId ? this.#search.rowAt(cursor) : undefined;
    this.#lookingUp = undefined;
    this.#latest = { startId, cursor, anchor, several };
    this.#search.reveal(cursor);
    return this.#latest;
  }
}
