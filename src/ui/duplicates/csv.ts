import { textCell } from '../../export/formats.ts';
import type { IdenticalGroup } from '../../workers/surface.ts';

/** A row for each file. The BOM tells a spreadsheet that it is UTF-8. */
export function groupsAsCsv(groups: IdenticalGroup[]): Blob {
  const rows = groups.flatMap(({ size, wasted, hash, paths }, index) =>
    paths.map((path) => `${index + 1},${textCell(path)},${size},${wasted},"${hash}"\r\n`),
  );
  return new Blob(['\ufeffGroup,Path,Size,Wasted by the group,BLAKE3\r\n', rows.join('')]);
}
