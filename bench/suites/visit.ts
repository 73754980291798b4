// The next visit: how soon the stored index answers, and how much memory it takes.
import type { App } from '../app.ts';
import { WORDS } from '../queries.ts';
import { medianOf } from '../timing.ts';

const VISITS = 3;

/** Leaves in `firstAnswer` the time at which a page first shows an answer from a loaded index. */
export async function watchFirstAnswers({ context }: App): Promise<void> {
  await context.addInitScript(`globalThis.firstAnswer = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (document.querySelector('[role="status"]')?.dataset.busy !== 'false') return;
      resolve(performance.now());
      observer.disconnect();
    }).observe(document, { subtree: true, childList: true, attributeFilter: ['data-busy'] });
  })`);
}

export function timeVisit({ page }: App): Promise<number> {
  return medianOf(VISITS, async () => {
    await page.goto('about:blank');
    await page.waitForTimeout(500);
    await page.goto('./?q=config');
    return page.evaluate<number>('firstAnswer');
  });
}

/** Opens every store of the app's database, and reads every Blob that it finds, all at once. */
async function readStoredBlobs(): Promise<number> {
  const start = performance.now();
  const settled = <T>(request: IDBRequest<T>): Promise<T> =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const blobsIn = (value: unknown): Blob[] => {
    if (value instanceof Blob) return [value];
    return value && typeof value === 'object' ? Object.values(value).flatMap(blobsIn) : [];
  };
  const database = await settled(indexedDB.open('xun'));
  const stores = [...database.objectStoreNames].map((name) =>
    settled(database.transaction(name).objectStore(name).getAll()),
  );
  await Promise.all(blobsIn(await Promise.all(stores)).map((blob) => blob.arrayBuffer()));
  database.close();
  return performance.now() - start;
}

export function timeBlobs({ page }: App): Promise<number> {
  return medianOf(VISITS, async () => {
    await page.goto('./icon.svg');
    await page.waitForTimeout(500);
    return page.evaluate(readStoredBlobs);
  });
}

/** After every word has been searched, with the index sorted by a column too. */
export async function workingMemory(app: App): Promise<number> {
  for (const { text } of WORDS) await app.measure('search', { text, engine: 'auto' });
  await app.measure('search', { text: 'e', engine: 'cpu', sort: 'path' });
  await app.page.waitForTimeout(1000);
  return app.rendererBytes();
}
