// Real key presses and wheel turns in the page.
import type { EngineChoice } from '../../src/runtime/engine-chooser.ts';
import type { App } from '../app.ts';
import { figure, median, printTable, quantile } from '../report.ts';
import { QUERY_GAP_MS } from '../timing.ts';

const TYPED = ['config', 'libssl', 'readme.md', 'zqxjk', 'kubernetes', 'test png', 'index.html'];

interface Watch {
  latencies: number[];
  /** Until the page has painted the frame that holds those rows. */
  untilPainted: number[];
  /** The part of each that passed before the page could send the query. */
  untilInput: number[];
  longTasks: number[];
}

/** A latency runs from the key's own timestamp until the page holds the rows that answer it. */
function watchPage(): Watch {
  const watch: Watch = { latencies: [], untilPainted: [], untilInput: [], longTasks: [] };
  const field = document.querySelector('[role="searchbox"]') as HTMLInputElement;
  const status = document.querySelector('[role="status"]') as HTMLElement;
  let pressedAt: number | undefined;
  // An observer is first called in the frame under way, if there is one, or else in the next.
  const afterPaint = (then: () => void): void =>
    new ResizeObserver((_, observer) => {
      observer.disconnect();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = then;
      port2.postMessage(0);
    }).observe(status);
  addEventListener('keydown', ({ timeStamp }) => (pressedAt = timeStamp), true);
  addEventListener('input', () => watch.untilInput.push(performance.now() - pressedAt!), true);
  new MutationObserver(() => {
    if (pressedAt === undefined || status.dataset.query !== field.value) return;
    watch.latencies.push(performance.now() - pressedAt);
    const since = pressedAt;
    afterPaint(() => watch.untilPainted.push(performance.now() - since));
    pressedAt = undefined;
  }).observe(status, { attributeFilter: ['data-query'] });
  new PerformanceObserver((list) => {
    watch.longTasks.push(...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
  return watch;
}

async function typeAndErase({ page }: App, text: string): Promise<void> {
  for (const key of [...text, ...Array<string>(text.length).fill('Backspace')]) {
    await page.keyboard.press(key === ' ' ? 'Space' : key);
    await page.waitForTimeout(QUERY_GAP_MS);
  }
}

async function scrollAbout({ page }: App): Promise<void> {
  await page.mouse.move(600, 500);
  for (let turn = 0; turn < 60; turn++) await page.mouse.wheel(0, turn % 20 === 0 ? 2e6 : 900);
  for (const key of ['Control+End', 'PageUp', 'Control+Home']) await page.keyboard.press(key);
}

export async function timeKeystrokes(
  app: App,
  engine: EngineChoice,
  texts = TYPED.length,
): Promise<Watch> {
  await app.xun.open({ engine });
  await app.xun.searchbox.focus();
  await typeAndErase(app, 'warm');
  const handle = await app.page.evaluateHandle(watchPage);
  for (const text of TYPED.slice(0, texts)) await typeAndErase(app, text);
  await scrollAbout(app);
  await app.untilIdle();
  return handle.jsonValue();
}

export async function benchmarkTyping(app: App, engines: EngineChoice[]): Promise<void> {
  const rows: Record<string, string>[] = [];
  for (const engine of engines) {
    const { latencies, untilPainted, untilInput, longTasks } = await timeKeystrokes(app, engine);
    rows.push({
      Engine: engine,
      'Keys pressed': String(2 * TYPED.join('').length),
      'Answered before the next': String(latencies.length),
      Median: figure(median(latencies)),
      p99: figure(quantile(latencies, 0.99)),
      'Until painted, median': figure(median(untilPainted)),
      'Until the input event, median': figure(median(untilInput)),
      'Tasks over 50 ms, scrolling too': longTasks.map(figure).join(', ') || 'none',
    });
  }
  printTable('From a key press until its rows are in the page, ms', rows);
}
