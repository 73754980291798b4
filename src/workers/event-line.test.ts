import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { EventReceiver, eventSender } from './event-line.ts';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

let frame;
beforeEach(() => {
  vi.stubGlobal('crossOriginIsolated', true);
  vi.stubGlobal('requestAnimationFrame', (callback) => (frame = callback));
  vi.stubGlobal('cancelAnimationFrame', () => (frame = undefined));
});

const answer = (id, more) => ({
  type: 'answer',
  answer: { id, done: true, milliseconds: 1, rows: [{ name: `银行\udc80${id}` }], ...more },
});
const LIBRARY = { type: 'library', state: {} };

/** Messages wait until `deliver`, as they do behind a key press. */
function line() {
  const [received, messages] = [[], []];
  const receiver = new EventReceiver((event) => received.push(event));
  const send = eventSender((...message) => messages.push(message), receiver.buffer);
  const deliver = () => messages.splice(0).forEach((message) => receiver.listener(...message));
  return { received, receiver, send, deliver };
}

test('an answer arrives in the frame, ahead of its message, and only once', () => {
  const { received, receiver, send, deliver } = line();
  receiver.expect(1);
  send(answer(1));
  send(answer(1, { count: 2 }));
  frame();
  expect(received).toEqual([answer(1)]);
  deliver();
  expect(received).toEqual([answer(1), answer(1, { count: 2 })]);

  receiver.expect(2);
  send(answer(2));
  deliver();
  frame();
  expect(received.slice(2)).toEqual([answer(2)]);
});

test.each([
  ['would overtake another event', [LIBRARY, answer(2)]],
  ['is too large for the mailbox', [answer(2, { text: 'x'.repeat(2 ** 18) })]],
  ['is to an earlier request', [answer(1)]],
])('an answer that %s comes by message', (_, events) => {
  const { received, receiver, send, deliver } = line();
  receiver.expect(1);
  receiver.expect(2);
  events.forEach(send);
  frame();
  expect(received).toEqual([]);
  deliver();
  expect(received).toEqual(events);
});

test.each([
  ['a quick search', {}, 8],
  ['a slow one', { milliseconds: 40 }, 0],
  ['an unfinished one', { done: false }, 0],
])('after %s the frame waits only so long', (_, last, longest) => {
  const { received, receiver, send, deliver } = line();
  send(answer(1, last));
  deliver();
  let now = 100;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  receiver.expect(2);
  clock.mockImplementation(() => now++);
  frame();
  expect([received.length, now - 101]).toEqual([1, longest]);

  clock.mockImplementation(() => now);
  receiver.expect(3);
  clock.mockImplementation(() => (send(answer(3)), now));
  frame();
  expect(received).toHaveLength(longest > 0 ? 2 : 1);
});

test('without shared memory all comes by message', () => {
  vi.stubGlobal('crossOriginIsolated', false);
  const { received, receiver, send, deliver } = line();
  receiver.expect(1);
  send(answer(1));
  deliver();
  expect([receiver.buffer, received]).toEqual([undefined, [answer(1)]]);
});
