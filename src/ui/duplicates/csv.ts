import { textCell } from '../../export/formats.ts';
import type { IdenticalGroup } from '../../workers/surface.ts';
import type { Library } from '../library/library.svelte.ts';
import { realPathOf } from '../locations/locations.svelte.ts';

/** A row for each file. The BOM tells a spreadsheet that it is UTF-8. */
export function groupsAsCsv(groups: IdenticalGroup[], library: Library): Blob {
  const rows = groups.flatMap(({ size, wasted, hash, files }, index) =>
    files.map(
      (file) =>
        `${index + 1},${textCell(realPathOf(file, library))},${size},${wasted},"${hash}"\r\n`,
    ),
  );
  return new Blob(['\ufeffGroup,Path,Size,Wasted by the group,BLAKE3\r\n', rows.join('')]);
}
