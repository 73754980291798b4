// Finds a table's header among a file's first lines, and what its columns hold.
import { ROOTED_PATH, WINDOWS_PATH } from './dialect.ts';

export const DELIMITERS = [',', '\t', ';', '|'];
/** A table of one column is split at a character that no list holds, so its commas stay. */
const NO_DELIMITER = '\x1f';
const MOST_TITLE_LINES = 30;
const LONGEST_HEADER = 8192;

/** Headings in lower case, without spaces, punctuation or a unit. The earlier wins. */
const HEADINGS = {
  fullPath:
    'fullname fullpath fullfilename filepath pathname absolutepath 完整路径 全路径 文件路径',
  path: 'path relativepath 路径 路徑 パス pfad chemin ruta',
  folder: 'directoryname directory folderpath folder parent dir location 文件夹 目录 位置',
  fileName: 'filename file 文件名 檔案名稱',
  name: 'name 名称 名稱 名前 nom nombre',
  size: 'size length filesize bytes sizebytes sizeinbytes 大小 文件大小 サイズ größe taille tamaño',
  modified:
    'datemodified lastwritetimeutc lastwritetime modified lastmodified modifieddate mtime ' +
    'modificationtime modifiedtime modifiedat date 修改时间 修改日期 更新日時',
  attributes: 'attributes 属性',
  isFolder: 'psiscontainer isfolder isdirectory isdir',
  mode: 'mode',
  type: 'type kind 类型',
};

type Role = keyof typeof HEADINGS;

export interface TableHeader {
  /** Counted from 0. */
  line: number;
  delimiter: string;
  headings: string[];
  /** Spaces around the headings mean that those around the cells are padding too. */
  isPadded: boolean;
  windows: boolean;
  isRooted: boolean;
  /** PowerShell gives every file a `Length`, and no folder. */
  onlyFilesHaveSizes: boolean;
  /** A role's column, or -1. With `name`, `path` holds only the folder that the entry lies in. */
  columns: Record<'path' | 'name' | 'size' | 'modified' | FolderClue, number>;
}

const FOLDER_CLUES = ['attributes', 'isFolder', 'mode', 'type'] as const;
type FolderClue = (typeof FOLDER_CLUES)[number];

/** Good enough for a look at sample lines; the rows themselves go through udsv. */
export function splitLine(line: string, delimiter: string): string[] {
  const cells = new RegExp(`(?:^|[${delimiter}])(?: *"((?:[^"]|"")*)" *|([^${delimiter}]*))`, 'g');
  const padded = line.startsWith(delimiter) ? `""${line}` : line;
  return [...padded.matchAll(cells)].map(([, quoted, bare]) => (quoted ?? bare).trim());
}

function columnFinder(headings: string[]): (role: Role) => number {
  const keys = headings.map((heading) => heading.toLowerCase().replace(/[(（[].*|[\s_*:-]/g, ''));
  return (role) => {
    const places = HEADINGS[role].split(' ').map((heading) => keys.indexOf(heading));
    return places.find((place) => place >= 0) ?? -1;
  };
}

function findPath(columnOf: (role: Role) => number, rows: string[][]): [number, number] {
  const holdsPaths = (column: number): boolean => rows.some((row) => /[\\/]/.test(row[column]));
  const [fullPath, path, fileName] = [columnOf('fullPath'), columnOf('path'), columnOf('fileName')];
  // People have full names too.
  if (fullPath >= 0 && (holdsPaths(fullPath) || rows.length === 0)) return [fullPath, -1];
  if (fileName >= 0 && holdsPaths(fileName)) return [fileName, -1];
  const name = fileName >= 0 ? fileName : columnOf('name');
  if (name < 0) return [path, -1];
  if (path < 0) {
    if (columnOf('folder') >= 0) return [columnOf('folder'), name];
    const isListOfFiles = fileName >= 0 || (holdsPaths(name) && columnOf('size') >= 0);
    return [isListOfFiles ? name : -1, -1];
  }
  // Everything's CSV heads the containing folder "Path", and others the whole path.
  const whole = rows.filter((row) => row[path]?.replace(/[\\/]$/, '').endsWith(row[name]));
  return [path, whole.length > rows.length / 2 ? -1 : name];
}

function headerAt(lines: string[], line: number, delimiter: string): TableHeader | undefined {
  const headings = splitLine(lines[line], delimiter);
  const columnOf = columnFinder(headings);
  const pathRoles: Role[] = ['fullPath', 'path', 'fileName', 'name'];
  if (pathRoles.every((role) => columnOf(role) < 0)) return undefined;
  const rows = lines
    .slice(line + 1)
    .map((text) => splitLine(text, delimiter))
    .filter((row) => row.some((cell) => /[^-]/.test(cell)));
  const [path, name] = findPath(columnOf, rows);
  if (path < 0) return undefined;
  const paths = rows.map((row) => row[path] ?? '');
  return {
    line,
    delimiter,
    headings,
    isPadded: lines[line].split(delimiter).some((cell) => /^ | $/.test(cell)),
    windows: WINDOWS_PATH.test(paths[0] ?? '') || !paths.some((text) => text.includes('/')),
    isRooted: paths.some((text) => ROOTED_PATH.test(text)),
    onlyFilesHaveSizes:
      /^FullName,Length$/i.test(`${headings[path]},${headings[columnOf('size')]}`) &&
      FOLDER_CLUES.every((clue) => columnOf(clue) < 0),
    columns: {
      path,
      name,
      size: columnOf('size'),
      modified: columnOf('modified'),
      attributes: columnOf('attributes'),
      isFolder: columnOf('isFolder'),
      mode: columnOf('mode'),
      type: columnOf('type'),
    },
  };
}

/** `find path` also prints "path" first, and `ls` may well list a file of that name. */
function isLoneHeading(lines: string[], line: number): boolean {
  const heading = lines[line].trim();
  const next = lines.slice(line + 1).find((text) => text.trim() !== '') ?? '';
  if (next.startsWith(`${heading}/`)) return false;
  const opensFile = lines.slice(0, line).every((text) => /^\s*$|^#/.test(text));
  if (opensFile && /^"|^(Filename|FullName)$/i.test(heading)) return true;
  return ROOTED_PATH.test(next) || /^(-+\s*$|")/.test(next) || (opensFile && /[\\/]/.test(next));
}

export function findHeader(lines: string[]): TableHeader | undefined {
  for (const [line, text] of lines.slice(0, MOST_TITLE_LINES).entries()) {
    if (ROOTED_PATH.test(text) || text.length > LONGEST_HEADER) return undefined;
    const delimiters = DELIMITERS.filter((delimiter) => text.includes(delimiter));
    if (delimiters.length === 0 && isLoneHeading(lines, line)) delimiters.push(NO_DELIMITER);
    for (const delimiter of delimiters) {
      const header = headerAt(lines, line, delimiter);
      if (header) return header;
    }
  }
  return undefined;
}
