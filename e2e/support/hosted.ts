import type { Page } from '@playwright/test';
import { test as base } from './fixtures.ts';
import { StaticHost } from './static-host.ts';

/** Like the usual `test`, with the app on a static host of its own. */
export const test = base.extend<{ host: StaticHost }>({
  host: async ({}, use) => {
    const host = new StaticHost();
    await host.start();
    await use(host);
    host.remove();
  },
  baseURL: ({ host }, use) => use(host.url),
});

export async function untilKeptOffline(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}
