import { renameSync } from 'node:fs';
import { expect, test } from './support/fixtures.ts';
import { film, picture, silence } from './support/media.ts';

const SCRIPT = `<script>localStorage.ran = 'yes'</script>`;

test('the preview shows each kind of entry, and runs none', async ({ xun, page, disk }) => {
  const video = { content: await film(page) };
  const folder = disk.folder('work', {
    'shot.png': { content: await picture(page, 40, 30) },
    'clip.webm': video,
    'phone.mkv': video,
    'tone.wav': { content: silence(2) },
    'paper.pdf': { content: await page.pdf() },
    'broken.jpg': 'not a picture',
    'page.html': SCRIPT,
    'drawing.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">${SCRIPT}</svg>`,
    'huge.log': Array.from({ length: 200_000 }, (_, line) => `line ${line}\n`).join(''),
    'legacy.txt': { content: Buffer.from([0xc4, 0xe3, 0xba, 0xc3]) },
    'data.bin': { content: Buffer.from([1, 0, 2]) },
    'box/b10.txt': '',
    'box/b9.txt': '',
    'box/z/deep.txt': '',
  });
  await xun.add(folder, disk.file('list.txt', 'srv/listed.txt\n'));
  const pane = page.getByRole('complementary', { name: 'Preview' });
  await page.keyboard.press('F3');

  await test.step('pictures, audio and video', async () => {
    await xun.search('shot');
    await expect(pane.getByRole('img', { name: 'shot.png' })).toHaveJSProperty('naturalWidth', 40);
    await expect(pane).toContainText('40 × 30');
    await xun.search('shot|tone');
    // A large picture may load just after the cursor has left it, which must not throw.
    await pane.getByRole('img', { name: 'shot.png' }).evaluate(async (image) => {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'End', bubbles: true }));
      await new Promise((resume) => setTimeout(resume));
      image.dispatchEvent(new Event('load'));
    });
    await xun.search('clip');
    await expect(pane.locator('video')).toHaveJSProperty('videoWidth', 64);
    await xun.search('phone');
    await expect(pane.getByLabel('phone.mkv')).toHaveJSProperty('videoWidth', 64);
    await xun.search('tone');
    await expect(pane.locator('audio')).toHaveJSProperty('duration', 2);
    await xun.search('broken');
    await expect(pane).toContainText('could not show this file');
  });

  await test.step('a PDF goes to the viewer, where the browser has one', async () => {
    await page.evaluate(() =>
      Object.defineProperty(navigator, 'pdfViewerEnabled', { value: true }),
    );
    await xun.search('paper');
    await expect(pane.getByTitle('paper.pdf', { exact: true })).toHaveAttribute('src', /^blob:/);
    await expect(xun.searchbox).toBeFocused();
  });

  await test.step('text, in part and in older encodings', async () => {
    await xun.search('huge');
    await expect(pane).toContainText('line 499');
    await expect(pane).not.toContainText('line 500');
    await expect(pane).toContainText('Only the start of 2.2 MB is shown');
    await xun.search('legacy');
    await expect(pane.getByRole('document')).toHaveText('你好');
    await xun.search('data.bin');
    await expect(pane).toContainText('no preview');
  });

  await test.step('HTML stays text, and an SVG leaves no URL that a tab could run', async () => {
    await xun.search('page.html');
    await expect(pane.getByRole('document')).toContainText(SCRIPT);
    await xun.search('drawing');
    const drawing = pane.getByRole('img', { name: 'drawing.svg' });
    await expect(drawing).toHaveJSProperty('naturalWidth', 9);
    const tab = await page.context().newPage();
    await expect(tab.goto((await drawing.getAttribute('src'))!)).rejects.toThrow();
    await tab.close();
    expect(await page.evaluate(() => localStorage.ran)).toBeUndefined();
  });

  await test.step("a folder's children, in a list too", async () => {
    await xun.search('box');
    await expect(pane.getByRole('listitem')).toHaveText([/^z/, /^b9.txt/, /^b10.txt/]);
    await xun.search('srv');
    await expect(pane.getByRole('listitem')).toHaveText(['listed.txt']);
    await xun.search('listed');
    await expect(pane).toContainText('An entry from a list cannot be opened');
  });

  await test.step('it follows the cursor, and F3 closes it', async () => {
    await xun.search('b* ext:txt');
    await page.keyboard.press('ArrowDown');
    await expect(pane.getByRole('heading')).toHaveText('b10.txt');
    await page.keyboard.press('F3');
    await expect(pane).toHaveCount(0);
  });

  await test.step('with its whole folder away, a file is not taken for gone', async () => {
    await xun.search('legacy');
    renameSync(folder, `${folder}-away`);
    await page.keyboard.press('Enter');
    await expect(page.getByText('Is its drive connected?')).toBeVisible();
  });
});

test('thumbnails fill a grid that the keys and the wheel cross', async ({ xun, page, disk }) => {
  const colours = [await picture(page, 400, 200, '#f00'), await picture(page, 30, 60, '#00f')];
  const names = Array.from({ length: 301 }, (_, number) => `p${number}.png`);
  const files = names.map((name, number) => [name, { content: colours[number % 2] }]);
  const unsized = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><path d="M0 0h2v1H0" fill="#0f0"/></svg>`;
  await xun.add(disk.folder('album', { ...Object.fromEntries(files), 'p2.svg': unsized }));
  await xun.search('svg');
  await page.getByRole('button', { name: 'Thumbnails' }).click();

  const thumbnail = (number: number, extension = 'png') =>
    xun
      .row(`album/p${number}.${extension}`)
      .locator('canvas')
      .evaluate((canvas: HTMLCanvasElement) => [
        canvas.width / canvas.height,
        ...canvas.getContext('2d')!.getImageData(5, 5, 1, 1).data.slice(0, 3),
      ]);
  expect(await thumbnail(2, 'svg')).toEqual([2, 0, 255, 0]);
  await xun.search('ext:png');
  expect(await thumbnail(0)).toEqual([2, 255, 0, 0]);
  expect(await thumbnail(1)).toEqual([0.5, 0, 0, 255]);

  const tops = await xun.rows.evaluateAll((rows) =>
    rows.map((row) => row.getBoundingClientRect().y),
  );
  const across = tops.filter((top) => top === tops[0]).length;
  expect(across).toBeGreaterThan(3);
  const selected = page.getByRole('row', { selected: true });
  await xun.row('album/p0.png').click();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowRight');
  await expect(selected).toHaveAttribute('data-path', `album/p${across + 1}.png`);
  await page.mouse.wheel(0, 100);
  await expect(xun.rows.first()).toHaveAttribute('data-path', `album/p${across}.png`);

  await page.keyboard.press('End');
  await expect(xun.row('album/p300.png')).toBeInViewport({ ratio: 0.99 });
  expect(await thumbnail(299)).toEqual([0.5, 0, 0, 255]);
  expect(await thumbnail(300)).toEqual([2, 255, 0, 0]);

  await page.keyboard.press('Control+g');
  await expect(page.locator('canvas')).toHaveCount(0);
  await expect(xun.rows.first().getByRole('gridcell')).toHaveCount(5);
});
