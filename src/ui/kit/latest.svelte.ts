import { untrack } from 'svelte';
import { sleep } from '../../runtime/waiting.ts';
import { notices } from './notices.svelte.ts';

/** Between two calls on one subject, so that a stream of changes leaves both threads some time. */
const BREATH_MS = 100;

/**
 * The worker's last word on a subject, asked for one call at a time. While the index changes, the
 * answer before stays until the next has come. One on another subject is never taken for it.
 */
export class Latest<T> {
  /** The last that came, on whatever subject. */
  last: { subject: unknown; value: T } | undefined = $state.raw();
  isAsking = $state(false);
  #next: { subject: unknown; ask: () => Promise<T | undefined> } | undefined;

  /** Each call waits until its subject has stood for `restMs`. */
  constructor(private readonly restMs = 0) {}

  on(subject: unknown): T | undefined {
    return this.last && this.last.subject === subject ? this.last.value : undefined;
  }

  /** Returns the function that calls it off unless it has begun, as an effect's clean-up. */
  want(subject: unknown, ask: () => Promise<T | undefined>): () => void {
    this.#next = { subject, ask };
    untrack(() => this.isAsking || this.#work().catch(notices.unexpected));
    return () => (this.#next = undefined);
  }

  async #work(): Promise<void> {
    this.isAsking = true;
    try {
      while (this.#next) {
        const { subject } = this.#next;
        if (this.restMs > 0) await sleep(this.restMs);
        const next = this.#take(subject);
        const value = await next?.();
        if (value !== undefined) this.last = { subject, value };
        if (this.#isWanted(subject)) await sleep(BREATH_MS);
      }
    } finally {
      this.isAsking = false;
    }
  }

  #take(subject: unknown): (() => Promise<T | undefined>) | undefined {
    if (!this.#isWanted(subject)) return undefined;
    const ask = this.#next?.ask;
    this.#next = undefined;
    return ask;
  }

  #isWanted(subject: unknown): boolean {
    return this.#next !== undefined && this.#next.subject === subject;
  }
}
