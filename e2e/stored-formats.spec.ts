import { readFileSync } from 'node:fs';
import { FORMAT_VERSION } from '../src/storage/stored-source.ts';
import { restoreDatabase } from './support/database-dump.ts';
import { expectPaths } from './support/faults.ts';
import { expect, test, XunPage } from './support/fixtures.ts';

for (let format = 1; format <= FORMAT_VERSION; format++) {
  test(`an index stored in format ${format} opens`, async ({ page }) => {
    await page.goto('./manifest.webmanifest');
    const fixture = new URL(`./fixtures/format-${format}.json`, import.meta.url);
    await restoreDatabase(page, readFileSync(fixture, 'utf8'));
    const xun = new XunPage(page);
    await xun.open();
    await expectPaths(xun, [
      ...['/srv', '/srv/Résumé.pdf', 'C:', 'C:/Users', 'C:/Users/me'],
      ...['工作', '工作/added.txt', '工作/vacant', '工作/年度报告.docx'],
    ]);
    expect(await xun.search('ndbg size:5000 dm:2020')).toEqual(['工作/年度报告.docx']);
    expect(await xun.search('srv/resume ext:pdf')).toEqual(['/srv/Résumé.pdf']);
    expect(await xun.search('folder: empty: 工作/')).toEqual(['工作/vacant']);
    await expect(xun.alerts).toHaveCount(0);
  });
}
