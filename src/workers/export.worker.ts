import { expose } from 'comlink';
import { Exporter } from '../export/exporter.ts';

expose(
  new Exporter(() => new Worker(new URL('./scan.worker.ts', import.meta.url), { type: 'module' })),
);
