import { execFileSync } from 'node:child_process';
import { chmodSync, linkSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/companion.ts';
import { expectPaths } from './support/faults.ts';
import { findingsOf } from './support/findings.ts';
import { picture } from './support/media.ts';

test('lent files open in their own programs, and a script only after a question', async ({
  xun,
  page,
  disk,
  program,
}) => {
  const home = disk.folder('home', {
    '-n $(x).docx': 'PK',
    'bin/tidy.sh': '#!/bin/sh\n',
    'notes.md': 'one\nneedle\nthree\nneedle again\n',
  });
  chmodSync(join(home, 'bin/tidy.sh'), 0o755);
  await program.lendTo(xun, [home, '--editor=gvim']);
  const launched = [];
  const expectLaunch = (line) => {
    launched.push(line);
    return expect.poll(() => program.launched).toEqual(launched);
  };

  await xun.search('docx');
  await page.keyboard.press('Enter');
  await expectLaunch(`xdg-open ${home}/-n $(x).docx`);

  await xun.search('tidy');
  const question = page.getByRole('dialog', { name: 'Run tidy.sh?' });
  await page.keyboard.press('Enter');
  await expect(question.getByRole('button', { name: 'Cancel' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(xun.searchbox).toBeFocused();
  await page.keyboard.press('Control+Shift+Enter');
  await expectLaunch(`xdg-open ${home}/bin`);
  await page.keyboard.press('Enter');
  await question.getByRole('button', { name: 'Run' }).click();
  await expectLaunch(`xdg-open ${home}/bin/tidy.sh`);

  await xun.search('notes content:needle');
  await xun.rows.first().click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Open line 2 in gvim' }).click();
  await expectLaunch(`gvim +2 ${home}/notes.md`);
  await page.keyboard.press('F3');
  const edit = page.getByRole('button', { name: 'Open at this line in gvim' });
  await expect(edit).toBeVisible();
  await page.keyboard.press('F8');
  await edit.click();
  await expectLaunch(`gvim +4 ${home}/notes.md`);
});

test('lent files are previewed, searched and compared, and hard links are no copies', async ({
  xun,
  page,
  disk,
  program,
}) => {
  const log = `${'a line of no interest\n'.repeat(300_000)}the needle\n`;
  const home = disk.folder('home', {
    'a/large.log': log,
    'b/copy.log': log,
    'a/alone.txt': 'a needle',
    'a/report.rtf': '{\\rtf1 a nee{\\b dle} in bold}',
    'dot.png': { content: await picture(page, 30, 20) },
  });
  linkSync(join(home, 'a/large.log'), join(home, 'b/linked.log'));
  linkSync(join(home, 'a/alone.txt'), join(home, 'b/alone.txt'));
  symlinkSync(disk.file('outside.txt', 'a needle'), join(home, 'out.txt'));
  execFileSync('mkfifo', [join(home, 'pipe.txt')]);
  await program.lendTo(xun, [home]);
  const at = (...paths) => paths.map((path) => join(home, path));

  await xun.search('content:needle');
  await expectPaths(
    xun,
    at('a/alone.txt', 'a/large.log', 'a/report.rtf', 'b/alone.txt', 'b/copy.log', 'b/linked.log'),
  );
  const hit = xun.row(`${home}/a/large.log`).locator('[data-line]');
  await expect(hit).toHaveAttribute('data-line', '300001');
  disk.file('home/b/alone.txt', 'nothing');
  await expect(xun.row(`${home}/b/alone.txt`)).toBeHidden();

  await xun.search('file:');
  await page.keyboard.press('Control+i');
  await expect(findingsOf(page)).toHaveText([
    '2 copies of 6.3 MB 6.3 MB wasted',
    `${home}/a/large.log`,
    `${home}/b/copy.log`,
    `${home}/b/linked.log`,
    `Hard link to ${home}/a/large.log`,
  ]);
  const outdated = page.getByRole('paragraph').filter({ hasText: 'The index has changed since' });
  await expect(outdated).toBeHidden();
  disk.file('home/a/late.txt', 'nothing');
  await outdated.getByRole('button', { name: 'Compare again' }).click();
  await expect(page.getByRole('dialog')).toContainText('2 copies of 7 B');
  await expect(outdated).toBeHidden();
  await page.keyboard.press('Escape');

  await xun.search('late.txt');
  await page.keyboard.press('Control+i');
  await page.getByRole('button', { name: 'Find copies elsewhere' }).click();
  const backup = findingsOf(page).filter({ hasText: `${home}/b/alone.txt` });
  await expect(backup).toBeVisible();
  const lost = page.getByRole('paragraph').filter({ hasText: 'have changed or gone since' });
  await expect(lost).toBeHidden();
  disk.file('home/b/alone.txt', 'no longer a copy');
  await lost.getByRole('button', { name: 'Compare again' }).click();
  await expect(page.getByRole('dialog')).toContainText('with no copy');
  await expect(lost).toBeHidden();
  await page.keyboard.press('Escape');

  await xun.search('copy.log');
  const saving = page.waitForEvent('download');
  await page.keyboard.press('Control+s');
  expect(readFileSync(await (await saving).path(), 'utf8') === log).toBe(true);
  await page.keyboard.press('F3');
  await expect(page.getByText('a line of no interest').first()).toBeVisible();
  await xun.search('out.txt');
  await expect(page.getByText('This is a symbolic link')).toBeVisible();
  await xun.search('dot.png');
  await expect(page.getByText('30 × 20')).toBeVisible();
  await page.keyboard.press('Control+g');
  const colour = (canvas) => [...canvas.getContext('2d').getImageData(5, 5, 1, 1).data].join();
  await expect.poll(() => xun.rows.locator('canvas').evaluate(colour)).toBe('0,128,128,255');
});

test('lent folders replace their live twins, keep exclusions, and share one connection', async ({
  xun,
  page,
  disk,
  program,
}) => {
  const work = disk.folder('work', ['plan.txt', 'build/out.txt', 'src/build/in.txt']);
  const home = disk.folder('home', ['deep/photos/cat.txt']);
  const stranger = disk.folder('elsewhere/photos', ['dog.txt']);
  // With these there are more than a browser has connections.
  const drives = ['c', 'd', 'e', 'f', 'g'].map((name) => disk.folder(name));
  await program.start([]);
  await xun.open();
  await expect(page.getByText('For your whole home folder, always current')).toContainText('xun ~');
  await xun.add(work, join(home, 'deep/photos'));
  await xun.add(stranger);
  const openPanel = () => page.getByRole('button', { name: /^Sources/ }).click();
  await openPanel();
  await page.getByRole('button', { name: 'Rename work,' }).click();
  await page.getByLabel('Exclusions').fill('/build/');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await xun.idle();

  await program.kill();
  await program.lendTo(xun, [work, home, ...drives]);
  const places = [];
  while (places.length < 2) {
    places.push(await page.getByText(/^Seems to be/).textContent());
    await page.getByRole('dialog').getByRole('button', { name: 'Replace' }).click();
    await xun.idle();
  }
  expect(places.sort()).toEqual([`Seems to be ${home}/deep/photos`, `Seems to be ${work}`]);
  await xun.search('txt');
  const kept = [`${work}/plan.txt`, `${work}/src/build/in.txt`, `${home}/deep/photos/cat.txt`];
  await expectPaths(xun, [...kept, 'photos/dog.txt']);

  disk.file('work/build/more.txt');
  const added = [work, home, ...drives].map((folder) => join(folder, 'new.txt'));
  for (const path of added) disk.file(path.slice(disk.root.length));
  await expectPaths(xun, [...kept, 'photos/dog.txt', ...added]);

  // A folder that was removed is offered again.
  await openPanel();
  await page.getByRole('button', { name: `Remove ${home} from` }).click();
  await page.getByRole('button', { name: 'Remove', exact: true }).click();
  await expect(xun.row(`${home}/new.txt`)).toBeHidden();
  await page.getByRole('button', { name: `Add ${home}` }).click();
  await expectPaths(xun, [...kept, 'photos/dog.txt', ...added]);

  // No service worker has the app's scripts here.
  const attention = page.getByRole('list', { name: 'Sources that need attention' });
  await program.kill();
  await expect(attention).toContainText('is not running');
  await program.start([work, home], { XUN_MOST_WATCHES: '0' });
  await expect(page.getByText(/^Rescanned about every/)).toHaveCount(2);
  await expect(page.getByText('was started without this folder')).toHaveCount(drives.length);
  await expect(attention).toContainText(drives[0]);
});
