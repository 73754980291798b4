// The benchmark's bodies of text, written to a folder of their own.
import { isUtf8 } from 'node:buffer';
import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

export interface Body {
  /** Below the benchmark's folder. */
  paths: string[];
  bytes: number;
  /** Less than `bytes` if there was too little text, and files were used again. */
  distinctBytes: number;
}

const TEXT_NAME =
  /\.(py|pyi|[ch]|cc|cuh?|[ch]pp|inl|[cm]?js|ts|txt|md|rst|json|html|xml|ya?ml|csv)$/;
const LARGEST_FILE = 2 ** 24;
const FILES_PER_FOLDER = 50;

const LEVELS = ['INFO ', 'INFO ', 'INFO ', 'DEBUG', 'DEBUG', 'WARN '];
const SERVICES = ['gateway', 'billing', 'search', 'accounts', 'storage'];
const EVENTS = ['request served', 'cache miss', 'session renewed', 'query finished', '订单已创建'];

export function writeLog(root: string, path: string, lines: number): Body {
  let seed = 1;
  const random = (below: number): number => (seed = (seed * 48271) % 0x7fffffff) % below;
  const pick = (texts: string[]): string => texts[random(texts.length)];
  let text = '';
  for (let line = 0; line < lines; line++) {
    const trouble = random(200) === 0 ? 'upstream Timeout' : random(50_000) === 0 && 'disk full';
    const time = new Date(Date.UTC(2025, 0, 1) + 37 * line).toISOString();
    text += `${time} ${trouble ? 'ERROR' : pick(LEVELS)} [${pick(SERVICES)}] ${trouble || pick(EVENTS)}`;
    text += ` id=${random(2 ** 30).toString(16)} user=${random(90_000)} took=${random(900)}ms\n`;
    if (text.length < 2 ** 20 && line < lines - 1) continue;
    appendFileSync(join(root, path), text);
    text = '';
  }
  const bytes = statSync(join(root, path)).size;
  return { paths: [path], bytes, distinctBytes: bytes };
}

function* textFiles(folder: string): Generator<{ path: string; size: number }> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) yield* textFiles(path);
    else if (entry.isFile() && TEXT_NAME.test(entry.name))
      yield { path, size: statSync(path).size };
  }
}

/** ripgrep knows neither a fallback encoding nor a lone CR, so its counts would differ on those. */
function isComparable(bytes: Buffer): boolean {
  if (bytes.includes(0) || !isUtf8(bytes)) return false;
  return !bytes.includes('\r') || !/\r(?!\n)/.test(bytes.toString('latin1'));
}

/** Copies the smallest run of about `files` files, by size, that adds up to `bytes`. */
export function copyText(from: string[], root: string, files: number, bytes: number): Body {
  const found = from
    .flatMap((folder) => [...textFiles(folder)])
    .filter(({ size }) => size > 0 && size <= LARGEST_FILE)
    .sort((a, b) => a.size - b.size);
  let end = 0;
  for (let sum = 0; end < found.length && sum < bytes; end++) {
    sum += found[end].size - (found[end - files]?.size ?? 0);
  }
  const body: Body = { paths: [], bytes: 0, distinctBytes: 0 };
  for (let isFirstPass = true; body.bytes < bytes; isFirstPass = false) {
    for (const { path } of found.slice(Math.max(0, end - files))) {
      if (body.bytes >= bytes) break;
      const content = readFileSync(path);
      if (!isComparable(content)) continue;
      const copy = `text/${Math.floor(body.paths.length / FILES_PER_FOLDER)}/${body.paths.length}.txt`;
      mkdirSync(dirname(join(root, copy)), { recursive: true });
      writeFileSync(join(root, copy), content);
      body.paths.push(copy);
      body.bytes += content.length;
      if (isFirstPass) body.distinctBytes = body.bytes;
    }
    if (body.bytes === 0) throw new Error(`There is no text in ${from.join(', ')}.`);
  }
  return body;
}

/** ripgrep gives each file one thread, so one large file is another race than many small ones. */
export function joinText(root: string, body: Body, path: string): Body {
  for (const part of body.paths) appendFileSync(join(root, path), readFileSync(join(root, part)));
  return { ...body, paths: [path] };
}
