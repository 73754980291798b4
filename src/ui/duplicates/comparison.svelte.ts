import { proxy } from 'comlink';
import { untrack } from 'svelte';
import type { CopyScope, IdenticalOutcome, IdenticalProgress } from '../../workers/surface.ts';
import type { SourceState } from '../../workers/surface.ts';
import { untilWhole, type WaitsFor } from '../gaps/whole-answer.svelte.ts';
import { Latest } from '../kit/latest.svelte.ts';
import { notices } from '../kit/notices.svelte.ts';
import type { App } from '../state/app.ts';

/**
 * The comparison of one query's results, for as long as the component that makes it lives. It waits
 * for a whole answer, and starts again when more can be read.
 */
export class Comparison {
  waitsFor: WaitsFor | undefined = $state();
  progress: IdenticalProgress | undefined = $state.raw();
  outcome: IdenticalOutcome | undefined = $state.raw();
  /** As they were when the outcome's files were listed. Their gaps may have closed since. */
  sourcesThen: SourceState[] = $state.raw([]);
  waitsForIndex = $state(true);
  scope: CopyScope = $state('among');
  /** Each one more starts it again. */
  attempts = $state(0);
  readonly #changes = new Latest<boolean>();
  /** Whether files that the outcome rests on have changed or gone. */
  readonly hasLostFiles = $derived(!!this.outcome && this.#changes.on(this.outcome) === true);

  /** `end` is called if it fails, or if Back or Forward leaves its query. */
  constructor(app: App, end: () => void) {
    const { search, library, worker } = app;
    const { text } = search.criteria;

    $effect(() => {
      if (search.criteria.text !== text) return end();
      void [library.reconnections, this.scope, this.attempts];
      this.outcome = this.progress = undefined;
      if (library.isIndexing && this.waitsForIndex) return void (this.waitsFor = 'index');
      const running = new AbortController();
      untrack(() => this.#compare(app, running.signal)).catch((error: unknown) => {
        notices.unexpected(error);
        end();
      });
      return () => {
        running.abort();
        worker.cancelIdentical().catch(notices.unexpected);
      };
    });

    $effect(() => {
      const { outcome, hasLostFiles } = this;
      const version = search.answer?.indexVersion ?? 0;
      if (!outcome || hasLostFiles || version <= outcome.listed.indexVersion) return;
      return this.#changes.want(outcome, () => worker.haveComparedChanged());
    });
  }

  async #compare(app: App, signal: AbortSignal): Promise<void> {
    await untilWhole(app, false, signal, (waitsFor) => (this.waitsFor = waitsFor));
    if (signal.aborted) return;
    this.waitsFor = undefined;
    this.sourcesThen = app.library.state.sources;
    const onProgress = (latest: IdenticalProgress): void => {
      if (!signal.aborted) this.progress = latest;
    };
    const outcome = await app.worker.findIdentical(
      app.search.meantText,
      this.scope,
      proxy(onProgress),
    );
    if (!signal.aborted) this.outcome = outcome;
  }
}
