import { expose, proxy } from 'comlink';
import type { ContentHost, ContentSurface } from '../content/protocol.ts';
import { ContentService } from '../content/service.ts';
import { holdLifeline } from './lifeline.ts';
import { spawnTextScanner } from './spawn-text-scanner.ts';

export type OpenContent = typeof open;

async function open(host: ContentHost): Promise<ContentSurface> {
  return proxy(await ContentService.create(host, { spawnScanner: spawnTextScanner }));
}

holdLifeline();
expose(open);
