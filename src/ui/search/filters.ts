/** The buttons under the field. Each but `all` is an operator, kept at the start of the text. */
export const FILTERS = [
  'all',
  'file',
  'folder',
  'doc',
  'pic',
  'video',
  'audio',
  'zip',
  'code',
  'exe',
] as const;
export type Filter = (typeof FILTERS)[number];

const LEADING_FILTER = new RegExp(`^\\s*(${FILTERS.slice(1).join('|')})[:：]\\s*`, 'i');

export function filterOf(text: string): Filter {
  const name = LEADING_FILTER.exec(text)?.[1].toLowerCase();
  return FILTERS.find((filter) => filter === name) ?? 'all';
}

export function withFilter(text: string, filter: Filter): string {
  const rest = text.replace(LEADING_FILTER, '');
  return filter === 'all' ? rest : `${filter}: ${rest}`;
}
