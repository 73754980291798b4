import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ByteStrings, viewOf } from './byte-strings.ts';
import { encodeForm, formOf } from './name-text.ts';
import { compareNames } from './natural-order.ts';
import { sortNames } from './sort-names.ts';

test.each([
  ['numbers by value', ['ep1', 'ep2', 'ep10', 'ep10b', 'ep11', 'ep100']],
  ['leading zeros only settle ties', ['00', '1', '02', '2', '003']],
  ['numbers of any length', ['9'.repeat(253), '1'.repeat(254), '2'.repeat(254), '1'.repeat(300)]],
  ['case and accents only settle ties', ['apple', 'Banana', 'banana', 'Éclair', 'eel', 'Zoo']],
  ['Han by pinyin', ['阿里', '北京', '上海', '十八', '时间', '世界', '中国']],
  ['Han by the reading in its word', ['长城', '重庆', '大连', '重量']],
  ['kinds of character', ['.git', '_draft', '9', 'z', '啊', 'яблоко']],
  ['other scripts blind to case', ['арбуз', 'Банан', 'вишня']],
])('%s', (_, names) => {
  expect(names.toReversed().sort(compareNames)).toEqual(names);
});

test('the bulk sort agrees with the comparison', () => {
  const unit = fc.constantFrom('a', 'A', 'b', '0', '1', '9', '.', 'é', '行', '银', 'aaaaaaa');
  const names = fc.uniqueArray(fc.string({ unit, maxLength: 6 }), { maxLength: 400, size: 'max' });
  const property = fc.property(names, (list) => {
    const forms = new ByteStrings();
    for (const name of list) forms.push(viewOf(encodeForm(formOf(name, 0))));
    const sorted = Array.from(
      sortNames(forms, (id) => list[id]),
      (id) => list[id],
    );
    expect(sorted).toEqual(list.toSorted(compareNames));
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
