// The index worker's events on their way to the page. After a key press Chrome holds messages back
// until it has drawn a frame, so rows that came by message would always be a frame behind their
// letter. An answer is therefore also left in a mailbox, which the page looks into in that frame.
import { canShareMemory } from '../runtime/heap.ts';
import { Mailbox } from '../runtime/mailbox.ts';
import type { Answer } from '../search/answer.ts';
import type { LibraryState } from '../sources/state.ts';

/**
 * Both kinds share one port, so they arrive in order: the answer that reflects a change always
 * precedes the state that says the change is over.
 */
export type IndexEvent =
  { type: 'answer'; answer: Answer } | { type: 'library'; state: LibraryState };

/** Events are numbered from 1. */
export type NumberedListener = (number: number, event: IndexEvent) => void;
type Letter = Parameters<NumberedListener>;

/** From the request. The typed letter is drawn that much later if no answer comes. */
const LONGEST_WAIT_MS = 8;
/** The frame waits only if the last search was this quick. */
const QUICK_SEARCH_MS = 6;

/** The worker's end. */
export function eventSender(
  listener: NumberedListener,
  buffer: SharedArrayBuffer | undefined,
): (event: IndexEvent) => void {
  const mailbox = buffer && new Mailbox<Letter>(buffer);
  let sent = 0;
  return (event) => {
    sent++;
    if (event.type === 'answer' && !event.answer.content) {
      mailbox?.offer(event.answer.id, [sent, event]);
    }
    listener(sent, event);
  };
}

/** The page's end, for one worker. It passes each event on once, and in order. */
export class EventReceiver {
  readonly #mailbox = canShareMemory() ? new Mailbox<Letter>() : undefined;
  #received = 0;
  #wasQuick = false;
  #frame = 0;

  constructor(private readonly receive: (event: IndexEvent) => void) {}

  get buffer(): SharedArrayBuffer | undefined {
    return this.#mailbox?.buffer;
  }

  readonly listener: NumberedListener = (number, event) => {
    if (number !== this.#received + 1) return;
    this.#received = number;
    if (event.type === 'answer') {
      const { done, content, milliseconds } = event.answer;
      this.#wasQuick = done && !content && milliseconds <= QUICK_SEARCH_MS;
    }
    this.receive(event);
  };

  /** To be called just before the request with this id is sent. */
  expect(id: number): void {
    const mailbox = this.#mailbox;
    if (!mailbox) return;
    mailbox.expect(id);
    const deadline = this.#wasQuick ? performance.now() + LONGEST_WAIT_MS : 0;
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      const letter = mailbox.take(id, deadline);
      if (letter) this.listener(...letter);
    });
  }
}
