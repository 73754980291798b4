// The app's IndexedDB as JSON, and back. Handles cannot be written down, and are left out.
import type { Page } from '@playwright/test';

export interface DatabaseDump {
  version: number;
  stores: {
    name: string;
    keyPath: IDBObjectStore['keyPath']; /** Pairs of key and value. */
    rows: unknown;
  }[];
}

export function dumpDatabase(page: Page): Promise<DatabaseDump> {
  return page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>): Promise<T> =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    async function plain(value: unknown): Promise<unknown> {
      if (value instanceof Blob)
        return { $blob: btoa(String.fromCharCode(...(await value.bytes()))) };
      if (value instanceof Uint32Array) return { $words: [...value] };
      if (Array.isArray(value)) return Promise.all(value.map(plain));
      if (typeof value !== 'object' || value === null) return value;
      const values = await Promise.all(Object.values(value).map(plain));
      return Object.fromEntries(Object.keys(value).map((key, place) => [key, values[place]]));
    }
    const database = await result(indexedDB.open('xun'));
    const stores = [...database.objectStoreNames].map(async (name) => {
      const store = database.transaction(name).objectStore(name);
      const [keys, values] = await Promise.all([
        result(store.getAllKeys()),
        result(store.getAll()),
      ]);
      const rows = name === 'handles' ? [] : keys.map((key, place) => [key, values[place]]);
      return { name, keyPath: store.keyPath, rows: await plain(rows) };
    });
    return { version: database.version, stores: await Promise.all(stores) };
  });
}

/** `page` is of the app's origin, and the app has not run there yet. */
export async function restoreDatabase(page: Page, json: string): Promise<void> {
  await page.evaluate(async (json) => {
    const { version, stores } = JSON.parse(json, (_, value) => {
      if (value?.$blob)
        return new Blob([Uint8Array.from(atob(value.$blob), (byte) => byte.charCodeAt(0))]);
      return value?.$words ? Uint32Array.from(value.$words) : value;
    });
    const request = indexedDB.open('xun', version);
    request.onupgradeneeded = () => {
      for (const { name, keyPath, rows } of stores) {
        const store = request.result.createObjectStore(name, { keyPath });
        for (const [key, value] of rows) store.put(value, keyPath ? undefined : key);
      }
    };
    await new Promise((done, fail) => Object.assign(request, { onsuccess: done, onerror: fail }));
    request.result.close();
  }, json);
}
