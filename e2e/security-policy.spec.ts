import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, test } from './support/fixtures.ts';
import { test as hostedTest, untilKeptOffline } from './support/hosted.ts';

/** Another origin, which would let anyone read from it. */
async function withOutsider(use) {
  const reached = [];
  const server = createServer((request, response) => {
    reached.push(request.url);
    response.setHeader('Access-Control-Allow-Origin', '*');
    response.setHeader('Cross-Origin-Resource-Policy', 'cross-origin');
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    await use(`http://127.0.0.1:${server.address().port}/`, reached);
  } finally {
    server.close().closeAllConnections();
  }
}

const attemptFetch = (url) =>
  fetch(url).then(
    () => 'reached',
    () => 'refused',
  );

const assets = readdirSync(join(process.env.XUN_DIST ?? 'dist', 'assets'));

async function expectConfined(page) {
  await withOutsider(async (url, reached) => {
    const unconfined = await page.context().newPage();
    await unconfined.goto(url.replace('127.0.0.1', 'localhost'));
    expect(await unconfined.evaluate(attemptFetch, url)).toBe('reached');
    await unconfined.close();
    reached.length = 0;

    // A worker's worker, started as the index worker starts its own.
    const [indexWorker] = page.workers();
    const script = new URL(
      `assets/${assets.find((name) => name.startsWith('scan.worker'))}`,
      page.url(),
    );
    const [innerWorker] = await Promise.all([
      page.waitForEvent('worker'),
      indexWorker.evaluate(
        (url) => void (self.inner = new Worker(url, { type: 'module' })),
        script.href,
      ),
    ]);
    for (const thread of [page, indexWorker, innerWorker]) {
      expect(await thread.evaluate(attemptFetch, url)).toBe('refused');
    }
    const ranInline = await page.evaluate(async (url) => {
      await Object.assign(new Image(), { src: url })
        .decode()
        .catch(() => {});
      document.head.append(
        Object.assign(document.createElement('script'), { text: 'self.ran = true' }),
      );
      return 'ran' in self;
    }, url);
    expect({ ranInline, reached }).toEqual({ ranInline: false, reached: [] });
  });
}

test('neither the page nor a worker can reach another origin', ({ xun }) =>
  expectConfined(xun.page));

hostedTest('nor can they on a host that sets no headers, on any visit', async ({ xun, page }) => {
  await expectConfined(page);
  await untilKeptOffline(page);
  await xun.open();
  await expectConfined(page);
});

/** A second of silence. */
function wav() {
  const header =
    '52494646641f000057415645666d74201000000001000100401f0000401f00000100080064617461401f0000';
  return Buffer.concat([Buffer.from(header, 'hex'), Buffer.alloc(8000, 0x80)]);
}

test('pictures, sound and PDFs can be shown from Blobs', async ({ xun, page }) => {
  const files = {
    png: [...(await xun.searchbox.screenshot())],
    wav: [...wav()],
    pdf: [...(await page.pdf())],
  };
  const shown = await page.evaluate(async (files) => {
    const load = (tag, event, bytes, type) =>
      new Promise((resolve) => {
        const element = document.body.appendChild(document.createElement(tag));
        element.addEventListener(event, () => resolve(true));
        element.addEventListener('error', () => resolve(false));
        element.src = URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type }));
      });
    return Promise.all([
      load('img', 'load', files.png, 'image/png'),
      load('audio', 'loadedmetadata', files.wav, 'audio/wav'),
      load('iframe', 'load', files.pdf, 'application/pdf'),
    ]);
  }, files);
  expect(shown).toEqual([true, true, true]);

  // A refused frame loads too. Only a PDF that is shown brings up Chrome's viewer.
  const session = await page.context().newCDPSession(page);
  const addresses = async () =>
    (await session.send('Target.getTargets')).targetInfos.map(({ url }) => url);
  await expect
    .poll(addresses)
    .toContainEqual(expect.stringMatching(/^chrome-extension:.*index\.html/));
});
