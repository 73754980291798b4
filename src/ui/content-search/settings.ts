import type { ContentSettings } from '../../workers/surface.ts';
import { Stored } from '../shell/stored.svelte.ts';

export type TextChoices = Pick<ContentSettings, 'fallbackEncoding' | 'textBytes'>;

const MB = 2 ** 20;

export const ENCODINGS = [
  'gb18030',
  'big5',
  'shift_jis',
  'euc-kr',
  'windows-1252',
  'windows-1251',
  'utf-8',
];
export const TEXT_BUDGETS = [256 * MB, 512 * MB, 1024 * MB, 2048 * MB];

function offered<T>(values: T[], value: unknown, usual: T): T {
  return values.includes(value as T) ? (value as T) : usual;
}

export const contentSettings = new Stored('xun.content', (stored): TextChoices => {
  const { fallbackEncoding, textBytes }: Record<string, unknown> = Object(stored);
  return {
    fallbackEncoding: offered(ENCODINGS, fallbackEncoding, 'gb18030'),
    textBytes: offered(TEXT_BUDGETS, textBytes, 1024 * MB),
  };
});
