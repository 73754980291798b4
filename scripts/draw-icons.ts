// Draws the manifest's icons from public/icon.svg. Run it after changing that file:
//   npx tsx scripts/draw-icons.ts
import { chromium } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { findBrowser } from './find-browser.ts';

const svg = readFileSync('public/icon.svg', 'utf8');
const [, tileColour] = /<rect[^>]* fill="([^"]+)"/.exec(svg)!;

const ICONS = [
  { name: 'icon-192', size: 192, style: '' },
  { name: 'icon-512', size: 512, style: '' },
  // A system may crop this one to a circle of 80% of its width.
  { name: 'icon-maskable', size: 512, style: `background: ${tileColour}; padding: 10%` },
];

const browser = await chromium.launch({ executablePath: findBrowser() });
for (const { name, size, style } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0; display: grid; ${style}">${svg}</body>`);
  await page.screenshot({ path: `public/${name}.png`, omitBackground: true });
}
await browser.close();
