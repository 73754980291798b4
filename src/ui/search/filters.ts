/** The buttons under the field. Each but `all` is an operator, put at the start of the text. */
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

const FILTER = `(${FILTERS.slice(1).join('|')})[:：]`;
/** One that narrows the whole query: first or last in it, and no side of an OR. */
const OUTER_FILTER = new RegExp(
  String.raw`^\s*${FILTER}(?!\s*[|｜])\s*|(?<=[^\s|｜])\s+${FILTER}\s*$`,
  'i',
);

export function filterOf(text: string): Filter {
  const name = OUTER_FILTER.exec(text)?.slice(1).join('').toLowerCase();
  return FILTERS.find((filter) => filter === name) ?? 'all';
}

export function withFilter(text: string, filter: Filter): string {
  const rest = text.replace(OUTER_FILTER, '');
  return filter === 'all' ? rest : `${filter}: ${rest}`;
}
