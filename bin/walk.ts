// Walks a folder without following links. A path here is a string of its bytes (Latin-1), which
// keeps names that are not UTF-8 and costs far less than a Buffer each. The calls are synchronous
// because a trip through Node's thread pool takes longer than the call itself.
import { lstatSync, readdirSync, type Stats } from 'node:fs';
import { sep } from 'node:path';
import { codeOf, reasonOf } from './failure.ts';

export interface Entry {
  path: string;
  stats: Stats;
}

export type OnUnreadable = (path: string, reason: string) => void;

const BEYOND_ASCII = /[\x80-\xff]/;

export function bytesOf(text: string): string {
  return Buffer.from(text).toString('latin1');
}

function forSystem(path: string): string | Buffer {
  return BEYOND_ASCII.test(path) ? Buffer.from(path, 'latin1') : path;
}

/** Everything below `root`, each folder before its content. */
export function* walk(root: string, onUnreadable: OnUnreadable): Generator<Entry> {
  function attempt<T>(read: (path: string | Buffer) => T, path: string): T | undefined {
    try {
      return read(forSystem(path));
    } catch (error) {
      const isGone = codeOf(error) === 'ENOENT';
      if (!isGone) onUnreadable(Buffer.from(path, 'latin1').toString(), reasonOf(error));
      return undefined;
    }
  }
  const readNames = (path: string | Buffer): string[] => readdirSync(path, 'latin1');
  const readStats = (path: string | Buffer): Stats => lstatSync(path);

  const folders = [root];
  for (let folder; (folder = folders.pop()) !== undefined;) {
    const prefix = folder.endsWith(sep) ? folder : folder + sep;
    for (const name of attempt(readNames, folder) ?? []) {
      const path = prefix + name;
      const stats = attempt(readStats, path);
      if (!stats) continue;
      if (stats.isDirectory()) folders.push(path);
      yield { path, stats };
    }
  }
}
