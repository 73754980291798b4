import { expose, proxy } from 'comlink';
import type { ContentHost, ContentSurface } from '../content/protocol.ts';
import { ContentService } from '../content/service.ts';

export type OpenContent = typeof open;

function spawnScanner(): Worker {
  return new Worker(new URL('./content-scan.worker.ts', import.meta.url), { type: 'module' });
}

async function open(host: ContentHost): Promise<ContentSurface> {
  return proxy(await ContentService.create(host, { spawnScanner }));
}

expose(open);
