import type { Row } from '../../workers/surface.ts';

/** Lower-case and without the dot. A name such as `.bashrc` has none. */
export function extensionOf(name: string): string {
  const dot = name.lastIndexOf('.');
  return dot > 0 ? name.slice(dot + 1).toLowerCase() : '';
}

/** Where the containing folder's path ends in `row.path`; a root of `/` keeps its slash. */
export function folderEnd(row: Pick<Row, 'path' | 'name'>): number {
  const nameStart = row.path.length - row.name.length;
  return nameStart > 1 ? nameStart - 1 : nameStart;
}
