import { expect, test, XunPage } from './support/fixtures.ts';

test.use({
  deviceScaleFactor: 1.75,
  launchOptions: [
    ({ launchOptions }, use) => use({ ...launchOptions, ignoreDefaultArgs: ['--hide-scrollbars'] }),
    { scope: 'worker' },
  ],
});

// 1.25M rows are taller than any element may be. The software GPU gets fewer, but still more than
// the scrollbar has room for at one pixel to a pixel.
for (const [engine, count] of [
  ['cpu', 1_250_000],
  ['gpu', 40_000],
] as const) {
  test(`any of ${count} rows can be reached on the ${engine}`, async ({ page, disk }) => {
    const xun = new XunPage(page);
    const grid = page.getByRole('grid');
    const lines = Array.from({ length: count }, (_, number) => `all/f${number}\n`);
    await xun.open({ engine, q: 'f', sort: 'name' });
    await xun.add(disk.file('long.txt', lines.join('')));
    expect(await xun.count()).toBe(count);
    await expect(xun.status).toHaveAttribute('data-engine', engine);

    const box = (await grid.boundingBox())!;
    const pageRows = Math.floor(box.height / (await xun.rows.first().boundingBox())!.height);
    const lastTop = count - pageRows;

    async function topRow() {
      await xun.idle();
      return Number(await xun.rows.first().getAttribute('aria-rowindex')) - 1;
    }

    async function expectTop(top: number) {
      await expect.poll(topRow).toBe(top);
      const shown = Math.min(pageRows + 1, count - top);
      expect(await xun.paths()).toEqual(Array.from({ length: shown }, (_, i) => `all/f${top + i}`));
    }

    await test.step('the middle of the scrollbar is the middle of the list', async () => {
      await expectTop(0);
      await grid.evaluate((list) => list.scrollTo(0, (list.scrollHeight - list.clientHeight) / 2));
      await expect.poll(topRow).toBeGreaterThan(0);
      expect(Math.abs((await topRow()) - lastTop / 2)).toBeLessThanOrEqual(1);
    });

    await test.step('the wheel moves by rows, past the loaded window too', async () => {
      const middle = await topRow();
      await grid.hover();
      await grid.dispatchEvent('wheel', { deltaY: 3, deltaMode: 1, cancelable: true });
      await expectTop(middle + 3);
      await grid.dispatchEvent('wheel', { deltaY: -28 * 200, cancelable: true });
      await expectTop(middle - 197);
    });

    await test.step("the scrollbar's arrows move by a row, and its track by a page", async () => {
      const start = await topRow();
      const x = box.x + box.width - 7;
      // A held button repeats, and under load a click is held for a while.
      const moved = async () => {
        await page.waitForTimeout(350);
        return (await topRow()) - start;
      };
      await page.mouse.click(x, box.y + box.height - 6);
      const byArrow = await moved();
      expect(byArrow).toBeGreaterThan(0);
      expect(byArrow).toBeLessThan(pageRows);
      await page.mouse.click(x, box.y + 60);
      const byTrack = byArrow - (await moved());
      expect([byTrack > 0, byTrack % pageRows]).toEqual([true, 0]);
    });

    await test.step('a finger moves the rows as far as it moves itself', async () => {
      const start = await topRow();
      const session = await page.context().newCDPSession(page);
      const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...ys: number[]) =>
        session.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: ys.map((y) => ({ x: 300, y })),
        });
      await touch('touchStart', 500);
      for (const y of [440, 360, 500 - 28 * 10]) await touch('touchMove', y);
      await expectTop(start + 10);
      await page.waitForTimeout(100);
      await touch('touchEnd');
    });

    await test.step('dragging the thumb down shows the last row whole', async () => {
      await page.mouse.move(box.x + box.width - 7, box.y + box.height / 2);
      await page.mouse.down();
      // The scrollbar heeds one move a frame, and drops the others.
      let beyond = 10;
      await expect
        .poll(async () => {
          await page.mouse.move(box.x + box.width - 7, box.y + box.height + (beyond ^= 1));
          return topRow();
        })
        .toBe(lastTop);
      await page.mouse.up();
      await expectTop(lastTop);
      await expect(xun.row(`all/f${count - 1}`)).toBeInViewport({ ratio: 0.99 });
    });

    await test.step('keys move the selection by rows and pages', async () => {
      const selected = page.getByRole('row', { selected: true });
      await xun.searchbox.focus();
      for (const [key, row] of [
        ['Control+Home', 0],
        ['ArrowDown', 1],
        ['PageDown', 1 + pageRows],
        ['Control+End', count - 1],
        ['ArrowDown', count - 1],
        ['PageUp', lastTop - 1],
        ['ArrowUp', lastTop - 2],
      ] as const) {
        await page.keyboard.press(key);
        await expect(selected, key).toHaveAttribute('data-path', `all/f${row}`);
      }
      await expectTop(lastTop - 2);
    });

    await test.step('a new search starts at the top, thumb and all', async () => {
      expect((await xun.search('f1'))[0]).toBe('all/f1');
      await expect(grid).toHaveJSProperty('scrollTop', 0);
    });
  });
}
