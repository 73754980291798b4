import type { Browser, BrowserContext, BrowserType } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { XunPage } from './xun-page.ts';

/** A browser profile on disk. Playwright's usual context is incognito, and stores nothing there. */
export class Profile {
  readonly folder = mkdtempSync(join(tmpdir(), 'xun-profile-'));
  /** Exceptions that no page caught. */
  readonly pageErrors: Error[] = [];
  readonly #browser: BrowserType;
  #context: BrowserContext | undefined;

  constructor(browser: BrowserType) {
    this.#browser = browser;
  }

  /** The test's `use` options apply here too. */
  async start(): Promise<BrowserContext> {
    return this.#adopt(await this.#browser.launchPersistentContext(this.folder));
  }

  async startIncognito(browser: Browser): Promise<BrowserContext> {
    return this.#adopt(await browser.newContext());
  }

  /** Quits the browser, starts it again and opens the app. Earlier pages are gone. */
  async restart(parameters: Record<string, string> = {}): Promise<XunPage> {
    await this.#context?.close();
    const context = await this.start();
    const xun = new XunPage(context.pages()[0]);
    await xun.open(parameters);
    return xun;
  }

  async remove(): Promise<void> {
    await this.#context?.close();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  #adopt(context: BrowserContext): BrowserContext {
    context.on('weberror', (event) => this.pageErrors.push(event.error()));
    return (this.#context = context);
  }
}
