import type { Answer, Row, RowWindow } from '../../workers/surface.ts';
import { focusSearchField } from '../kit/focus.ts';
import { clamp, ROWS, windowAround, windowServes, type Layout } from '../kit/geometry.ts';
import { notices } from '../kit/notices.svelte.ts';
import type { IndexWorker } from './index-worker.ts';
import { Near } from './near.svelte.ts';
import type { Criteria } from './url.ts';

/** The current search: what was asked, which rows are in view, and the newest answer. */
export class Search {
  criteria: Criteria = $state.raw({
    text: '',
    sort: 'relevance',
    direction: 'asc',
    engine: 'auto',
  });
  answer: Answer | undefined = $state.raw();
  /** Text that the page, not the user's typing, puts in the field. */
  entered: { text: string; caret?: number } = $state.raw({ text: '' });
  /** The id of the request that last changed the criteria. */
  startId = $state(0);
  /** The id of the request that last set the text. Another order or engine has the same results. */
  textId = $state(0);
  /** Part of the text is still the input method's, and is not to be remembered. */
  isComposing = $state(false);
  /** Of the list. A guess from above until it is measured, so that the first answer fills it. */
  height = $state(innerHeight);
  layout = $state.raw(ROWS);
  readonly near: Near;
  /** Called before the criteria change. */
  onLeaving = (): void => {};
  /** Called with a new search's id, just before it is sent. */
  onAsking: (id: number) => void = () => {};
  /** The top row to start from in a new order. */
  topForSorting = (): number => 0;

  #lastId = $state(0);
  #wantedTop = $state(0);
  #window: RowWindow = { offset: 0, limit: 0 };
  #waiting: (() => void)[] = [];
  #waitingForRows: (() => void)[] = [];
  readonly #worker: IndexWorker;
  readonly #dateSample: (() => string) | undefined;

  readonly count = $derived.by(() => this.answer?.count ?? 0);
  /** The results, and the near matches that follow them. */
  readonly length = $derived.by(() => this.count + this.near.rows.length);
  /** With no results the list stays, to say why and to offer near matches. */
  readonly showsMap = $derived(this.criteria.view === 'space' && this.count > 0);
  readonly showsLines = $derived.by(() => !!this.answer?.content && this.across === 1);
  readonly pending = $derived.by(() => this.answer?.id !== this.#lastId || !this.answer.done);
  readonly across = $derived(this.layout.across);
  readonly lineHeight = $derived(this.layout.lineHeight);
  /** Rows that fit whole. One more line may show in part. */
  readonly pageRows = $derived(
    this.across * Math.max(1, Math.floor(this.height / this.lineHeight)),
  );
  readonly #visibleRows = $derived(this.pageRows + this.across);
  readonly lastTop = $derived(
    Math.max(0, this.#lineStart(this.count + this.across - 1) - this.pageRows),
  );
  readonly top = $derived(Math.min(this.#lineStart(this.#wantedTop), this.lastTop));

  /** Offers hold only for the text in the field, not for the last good query behind a bad one. */
  readonly #current = $derived.by(() =>
    this.answer?.text === this.criteria.text ? this.answer : undefined,
  );
  readonly otherReading = $derived(this.#current?.reading.alternative);

  /** While a far window is on its way the nearest loaded rows stay, so the list is never blank. */
  readonly shown = $derived.by((): { first: number; rows: Row[] } => {
    if (!this.answer) return { first: 0, rows: [] };
    const { offset, rows } = this.answer;
    if (this.near.rows.length > 0) return { first: 0, rows: [...rows, ...this.near.rows] };
    const start = clamp(this.top - offset, 0, rows.length - this.pageRows + this.across - 1);
    return { first: offset + start, rows: rows.slice(start, start + this.#visibleRows) };
  });

  constructor(worker: IndexWorker, dateSample?: () => string, showsNear = () => true) {
    this.near = new Near(this, () => showsNear() && !this.showsMap);
    this.#dateSample = dateSample;
    this.#worker = worker;
  }

  change(changes: Partial<Criteria>, top = this.#topAfter(changes)): void {
    this.onLeaving();
    const criteria = { ...this.criteria, ...changes };
    const window = windowAround(top, this.#visibleRows);
    const id = this.#nextId(window);
    const request = { id, ...criteria, ...window, dateSample: this.#dateSample?.() };
    this.onAsking(id);
    this.#worker.search(request).catch(notices.unexpected);
    this.criteria = criteria;
    this.startId = id;
    if (changes.text !== undefined) this.textId = id;
    this.#wantedTop = top;
  }

  #topAfter({ text, sort }: Partial<Criteria>): number {
    if (text !== undefined) return 0;
    return sort ? this.topForSorting() : this.top;
  }

  /** Searches for `text` and writes it in the field. */
  enter(text: string, changes: Partial<Criteria> = {}, top = 0): void {
    this.change({ ...changes, text }, top);
    this.entered = { text };
  }

  /** For a button that offers a query: typing goes on from it. */
  enterAndFocus(text: string, caret?: number): void {
    this.enter(text);
    this.entered = { text, caret };
    focusSearchField();
  }

  /**
   * Asks for the rows in view again. The answer follows every event that the worker has sent so
   * far, which a call's own result, on another port, does not.
   */
  refresh(): void {
    const window = windowAround(this.top, this.#visibleRows);
    this.#worker.moveWindow(this.#nextId(window), window).catch(notices.unexpected);
  }

  scrollTo(top: number): void {
    this.#wantedTop = clamp(top, 0, this.lastTop);
    this.#keepWindowAroundView();
  }

  reveal(index: number): void {
    const line = this.#lineStart(index);
    this.scrollTo(clamp(this.top, line - this.pageRows + this.across, line));
  }

  resize(height: number, layout: Layout): void {
    this.layout = layout;
    this.height = height;
    this.#keepWindowAroundView();
  }

  receive(answer: Answer): void {
    if (answer.id < (this.answer?.id ?? 0)) return;
    this.answer = answer;
    if (answer.id === this.#lastId && answer.done) this.#keepWindowAroundView();
    if (!this.pending) for (const resume of this.#waiting.splice(0)) resume();
    if (this.hasRows) for (const resume of this.#waitingForRows.splice(0)) resume();
  }

  /** The query whose results are shown or on their way. Behind a bad one, that is the last good one. */
  get meantText(): string {
    return (this.freshAnswer ?? this.criteria).text;
  }

  /** Undefined while the rows on screen are still the last search's. */
  get freshAnswer(): Answer | undefined {
    return this.answer && this.answer.id >= this.startId ? this.answer : undefined;
  }

  /** Reading files can take minutes, and what it has found can be acted on meanwhile. */
  get hasRows(): boolean {
    const { answer } = this;
    return !this.pending || (answer?.id === this.#lastId && !!answer.content && answer.count > 0);
  }

  async usable(): Promise<void> {
    if (!this.hasRows) await new Promise<void>((resume) => this.#waitingForRows.push(resume));
  }

  /** Resolves once the rows answer the latest request. */
  async settled(): Promise<void> {
    if (this.pending) await new Promise<void>((resume) => this.#waiting.push(resume));
  }

  /** From the answer's offset on, near matches included. */
  get loadedRows(): Row[] {
    return [...(this.answer?.rows ?? []), ...this.near.freshRows];
  }

  rowAt(index: number): Row | undefined {
    return this.answer?.rows[index - this.answer.offset] ?? this.near.freshRows[index - this.count];
  }

  /** Rows `first` to `last`, loaded or not; undefined if another search comes between. */
  async rowsBetween(first: number, last: number): Promise<Row[] | undefined> {
    const { startId } = this;
    await this.settled();
    if (startId !== this.startId) return undefined;
    if (this.answer && this.rowAt(first) && this.rowAt(last)) {
      const { offset } = this.answer;
      return this.loadedRows.slice(first - offset, last + 1 - offset);
    }
    return this.#worker.rowsIn({ offset: first, limit: last + 1 - first });
  }

  #lineStart(index: number): number {
    return index - (index % this.across);
  }

  #keepWindowAroundView(): void {
    if (!windowServes(this.#window, this.top, this.#visibleRows, this.count)) this.refresh();
  }

  #nextId(window: RowWindow): number {
    this.#window = window;
    return ++this.#lastId;
  }
}
