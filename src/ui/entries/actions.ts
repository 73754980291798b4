import type { App } from '../app.ts';
import { notices } from '../shell/notices.svelte.ts';

export type EntryAction = 'open' | 'showFolder' | 'copyPath' | 'copyName' | 'saveCopy';

/** With nothing to open, Enter takes the query that the empty list suggests. */
async function takeCorrection({ search }: App): Promise<void> {
  const { correctionOf } = await import('../search/slips.ts');
  const { answer, criteria, count } = search;
  const meant = count === 0 && answer?.text === criteria.text && correctionOf(criteria.text);
  if (meant) search.enter(meant);
}

/** What can be done to the selection, whether by key, double click or menu. */
export class EntryActions {
  readonly #app: () => App;

  constructor(app: () => App) {
    this.#app = app;
  }

  run(action: EntryAction): void {
    this.#run(action).catch(notices.unexpected);
  }

  goUp(): void {
    import('./listing.ts').then(({ goUp }) => goUp(this.#app())).catch(notices.unexpected);
  }

  async #run(action: EntryAction): Promise<void> {
    const app = this.#app();
    const takesAll = action === 'copyPath' || action === 'copyName';
    const chosen = takesAll ? await app.selection.rows() : [await app.selection.rowAtCursor()];
    const rows = chosen.filter((row) => row !== undefined);
    if (rows.length === 0) return action === 'open' ? takeCorrection(app) : undefined;
    const { perform } = await import('./perform.ts');
    await perform(action, rows, app);
  }
}
