// A list of paths as the benchmark's own plain data, and the lists that are derived from it.
import { closeSync, createReadStream, openSync, writeSync } from 'node:fs';
import { createGunzip } from 'node:zlib';

export interface Corpus {
  /** The listed paths and the folders that they imply, each once. */
  paths: string[];
  folders: Set<string>;
}

const LINES_PER_WRITE = 100_000;

export async function readLines(file: string): Promise<string[]> {
  const bytes = createReadStream(file, { highWaterMark: 2 ** 22 });
  const lines: string[] = [];
  let rest = '';
  const stream = file.endsWith('.gz') ? bytes.pipe(createGunzip()) : bytes;
  for await (const text of stream.setEncoding('utf8')) {
    const parts = (rest + text).split('\n');
    rest = parts.pop() as string;
    for (const line of parts) if (line) lines.push(line);
  }
  return rest ? [...lines, rest] : lines;
}

export function writeLines(file: string, lines: string[]): string {
  const descriptor = openSync(file, 'w');
  for (let at = 0; at < lines.length; at += LINES_PER_WRITE) {
    writeSync(descriptor, `${lines.slice(at, at + LINES_PER_WRITE).join('\n')}\n`);
  }
  closeSync(descriptor);
  return file;
}

/** The lines are distinct paths with `/` between their parts. */
export function corpusOf(lines: string[]): Corpus {
  const folders = new Set<string>();
  for (const line of lines) {
    let folder = parentOf(line);
    for (; folder !== '' && !folders.has(folder); folder = parentOf(folder)) folders.add(folder);
  }
  const files = lines.filter((line) => !line.endsWith('/') && !folders.has(line));
  return { paths: files.concat([...folders]), folders };
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

/**
 * Evenly spaced runs of 100 lines, so that folders stay about as full as they were. Past the
 * list's own length, further copies get other names and another root.
 */
export function resized(lines: string[], count: number): string[] {
  if (count <= lines.length) {
    const stride = lines.length / count;
    const lineOf = (n: number): number => Math.floor((n - (n % 100)) * stride) + (n % 100);
    return Array.from({ length: count }, (_, n) => lines[lineOf(n)]);
  }
  const copy = Math.floor((count - 1) / lines.length);
  const more = resized(lines, count - copy * lines.length).map((line) =>
    `copy${copy}/${parentOf(line)}/${copy}-${nameOf(line)}`.replace('//', '/'),
  );
  return resized(lines, copy * lines.length).concat(more);
}

/** Distinct names, each two stretches of Han from the list's names, in a thousand folders. */
export function chineseNames(lines: string[], count: number): string[] {
  const words = [...new Set(lines.flatMap((line) => line.match(/\p{Script=Han}{2,6}/gu) ?? []))];
  const names = new Set<string>();
  let seed = 1;
  const word = (): string => words[(seed = (seed * 48_271) % 2_147_483_647) % words.length];
  while (names.size < count) names.add(`${word()}${word()}.txt`);
  return [...names].map((name, n) => `${n % 1000}/${name}`);
}
