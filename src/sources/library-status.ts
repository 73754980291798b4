// What the page is told: whether the library is busy, what has failed, and each source's state.
import { problemOf, type Problem } from './failure.ts';
import type { Failure, LibraryState } from './state.ts';

const PROGRESS_INTERVAL_MS = 100;

export class LibraryStatus {
  isOpened = false;

  #failures: Failure[] = [];
  #lastFailureId = 0;
  #operations = 0;
  #progressTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly describe: () => Omit<LibraryState, 'opened' | 'failures'>,
    private readonly onState: (state: LibraryState) => void,
  ) {}

  /** The library is busy from this call until `operation` has ended. It never rejects. */
  async whileBusy(subject: string, operation: () => Promise<void>): Promise<void> {
    this.#operations++;
    this.emit();
    try {
      await operation();
    } catch (error) {
      this.fail(subject, problemOf(error));
    }
    this.#operations--;
    this.emit();
  }

  /** A repeated failure takes the place of the earlier one. */
  fail(subject: string, problem: Problem, source?: string): void {
    const others = this.#failures.filter(
      (failure) => failure.subject !== subject || failure.cause !== problem.cause,
    );
    this.#failures = [...others, { id: ++this.#lastFailureId, subject, source, ...problem }];
  }

  dismiss(id: number): void {
    this.#failures = this.#failures.filter((failure) => failure.id !== id);
    this.emit();
  }

  /** For progress, of which the page needs only a sample. */
  emitSoon(): void {
    this.#progressTimer ??= setTimeout(() => this.emit(), PROGRESS_INTERVAL_MS);
  }

  emit(): void {
    clearTimeout(this.#progressTimer);
    this.#progressTimer = undefined;
    const state = this.describe();
    const busy = this.#operations > 0 || state.busy;
    this.onState({ ...state, busy, opened: this.isOpened, failures: this.#failures });
  }
}
