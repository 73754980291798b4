// Has the built app store a small index, and writes its database to e2e/fixtures/format-N.json.
// Run it once for each new format. A fixture that exists is never made again.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'prettier';
import { App, serveBuild } from '../bench/app.ts';
import { dumpDatabase } from '../e2e/support/database-dump.ts';
import { Disk } from '../e2e/support/disk.ts';
import { expectPaths } from '../e2e/support/faults.ts';
import { FORMAT_VERSION } from '../src/storage/stored-source.ts';

const disk = new Disk();
const site = await serveBuild();
const app = await App.launch(site);
try {
  const folder = disk.folder('工作', {
    '年度报告.docx': { content: 'x'.repeat(5000), modified: new Date(2020, 5, 15) },
    'removed/later.txt': '',
    'vacant/': '',
  });
  await app.xun.add(folder, disk.file('server.txt', '/srv/Résumé.pdf\nC:\\Users\\me\n'));
  rmSync(join(folder, 'removed'), { recursive: true });
  disk.file('工作/added.txt');
  await app.xun.search('txt');
  await expectPaths(app.xun, ['工作/added.txt']);
  await app.untilIdle();

  const json = await format(JSON.stringify(await dumpDatabase(app.page)), {
    parser: 'json',
    printWidth: 100,
  });
  mkdirSync('e2e/fixtures', { recursive: true });
  writeFileSync(`e2e/fixtures/format-${FORMAT_VERSION}.json`, json, { flag: 'wx' });
} finally {
  await app.close();
  await site.close();
  disk.remove();
}
