// What the benchmark measures with inside the index worker. None of it loads until it is asked for.
import type { Instruments } from '../engine/instruments.ts';
import type { Searcher } from '../engine/searcher.ts';

declare global {
  var xunInstruments: (() => Promise<Instruments>) | undefined;
}

export function exposeDiagnostics(searcher: Searcher): void {
  let instruments: Promise<Instruments> | undefined;
  globalThis.xunInstruments = () =>
    (instruments ??= import('../engine/instruments.ts').then(
      ({ Instruments }) => new Instruments(searcher),
    ));
}
