import { defineConfig } from '@playwright/test';
import { BROWSER_FLAGS, findBrowser } from './scripts/find-browser.ts';

const dist = process.env.XUN_DIST ?? 'dist';
const port = Number(process.env.XUN_PORT ?? 7487);

// In the C locale, Chromium on Linux reports every name beyond ASCII as empty.
const env = { ...process.env, LC_ALL: 'C.UTF-8' };

export default defineConfig({
  testDir: 'e2e',
  outputDir: `test-results/e2e-${port}`,
  workers: 2,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    baseURL: `http://localhost:${port}/`,
    locale: 'en-US',
    launchOptions: { executablePath: findBrowser(), args: BROWSER_FLAGS, env },
  },
  webServer: {
    command: `node --import tsx scripts/serve-build.ts "${dist}" ${port}`,
    port,
  },
});
