import { test as base, expect } from '@playwright/test';
import { Disk } from './disk.ts';
import { Profile } from './profile.ts';
import { XunPage } from './xun-page.ts';

export { expect, XunPage };

export interface Options {
  /** Otherwise the context is an incognito one, in a browser that many tests share. */
  onDisk: boolean;
}

interface Fixtures extends Options {
  disk: Disk;
  profile: Profile;
  /** The app, opened and idle, in a new profile. */
  xun: XunPage;
}

export const test = base.extend<Fixtures>({
  onDisk: [true, { option: true }],
  disk: async ({}, use) => {
    const disk = new Disk();
    await use(disk);
    disk.remove();
  },
  profile: async ({ playwright }, use) => {
    const profile = new Profile(playwright.chromium);
    await use(profile);
    await profile.remove();
    expect(profile.pageErrors).toEqual([]);
  },
  context: async ({ profile, browser, onDisk }, use) =>
    use(await (onDisk ? profile.start() : profile.startIncognito(browser))),
  page: async ({ context }, use) => use(context.pages()[0] ?? (await context.newPage())),
  xun: async ({ page }, use) => {
    const xun = new XunPage(page);
    await xun.open();
    await use(xun);
  },
});
