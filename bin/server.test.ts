import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { get } from 'node:http';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { Disk } from '../e2e/support/disk.ts';
import { serveApp } from './server.ts';

let disk, app, site, port;

beforeEach(async () => {
  disk = new Disk();
  app = disk.folder('app', { 'index.html': 'page', 'assets/a.js': 'script', 'assets/k.wasm': '' });
  disk.file('secret.txt', 'secret');
  disk.file('app-private/secret.txt', 'secret');
  site = await serveApp(app, 0);
  port = Number(new URL(site.url).port);
});

afterEach(() => {
  site.close();
  disk.remove();
});

/** `fetch` would tidy the path before sending it. */
async function statusOf(path) {
  const [response] = await once(get({ host: '127.0.0.1', port, path }), 'response');
  return response.resume().statusCode;
}

test.each([
  ['?q=a', 'text/html', 'no-cache'],
  ['assets/a.js', 'text/javascript', 'immutable'],
  ['assets/k.wasm', 'application/wasm', 'immutable'],
])('serves %s isolated and under the policy', async (path, type, caching) => {
  expect(Object.fromEntries((await fetch(site.url + path)).headers)).toMatchObject({
    'content-type': expect.stringContaining(type),
    'cache-control': expect.stringContaining(caching),
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-embedder-policy': 'require-corp',
    'content-security-policy': expect.stringContaining("default-src 'none'"),
  });
});

test.each([
  '/../secret.txt',
  '/%2e%2e/secret.txt',
  '/assets/..%2f..%2fsecret.txt',
  '/../app-private/secret.txt',
  '/assets/',
  '/%',
  '/a%00b',
  `/${'long'.repeat(2000)}`,
])('has nothing at %.40s, and lives on', async (path) => {
  expect([await statusOf(path), await statusOf('/')]).toEqual([404, 200]);
});

test('only reads', async () => {
  expect((await fetch(site.url, { method: 'PUT', body: 'x' })).status).toBe(405);
});

test('follows an upgrade of the files under it', async () => {
  rmSync(join(app, 'assets/a.js'));
  disk.file('app/assets/b.js', 'newer');
  expect([await statusOf('/assets/a.js'), await statusOf('/assets/b.js')]).toEqual([404, 200]);
});

// On Linux all of 127/8 is this machine, and a server on every interface would hold this too.
test.runIf(process.platform === 'linux')('takes its port on no other address', async () => {
  const other = createServer().listen(port, '127.0.0.2');
  onTestFinished(() => other.close());
  await expect(once(other, 'listening')).resolves.toEqual([]);
});

test('says that the port is in use, or the app not built', async () => {
  await expect(serveApp(app, port)).rejects.toThrow(`port ${port} is in use`);
  await expect(serveApp(disk.root, 0)).rejects.toThrow('holds no built app');
});
