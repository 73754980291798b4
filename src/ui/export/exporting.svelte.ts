import { proxy } from 'comlink';
import {
  EXPORT_FORMATS,
  writeExport,
  type Exported,
  type ExportFormat,
  type ExportStyle,
} from '../../export/formats.ts';
import type { Row } from '../../workers/surface.ts';
import type { App } from '../app.ts';
import { download } from '../entries/download.ts';
import { language } from '../language/language.svelte.ts';
import { placingsOf, searchableLocations } from '../locations/locations.svelte.ts';
import { oneOf } from '../search/url.ts';
import { describeError, notices } from '../shell/notices.svelte.ts';
import { Stored } from '../shell/stored.svelte.ts';
import { EXPORT_WORDS } from './words.ts';

/** So few rows come sooner from the page's own search than the index could be copied. */
const MOST_FROM_OWN_SEARCH = 10_000;

export const lastFormat = new Stored('xun.export-format', (stored) =>
  oneOf(EXPORT_FORMATS, stored, 'csv'),
);

function words(): (typeof EXPORT_WORDS)['en'] {
  return EXPORT_WORDS[language.code];
}

/** The one export that may be running. It outlives its dialog, so that searching can go on. */
class Exporting {
  progress: { rows: number; total: number } | undefined = $state();

  async run(format: ExportFormat, app: App): Promise<void> {
    const placings = placingsOf(app.library.state.sources);
    this.progress = { rows: 0, total: app.search.count };
    app.panels.exporting = true;
    try {
      const exported = await this.#write({ format, placings }, app);
      if (!exported) return;
      download(exported.file, `xun-results.${format}`);
      notices.say(() => words().done(exported.written));
      if (exported.leftOut > 0) notices.alert(() => words().leftOut(exported.leftOut));
    } catch (error) {
      notices.alert(() => words().failed(describeError(error)));
    } finally {
      this.progress = undefined;
      app.panels.exporting = false;
    }
  }

  async #write(style: ExportStyle, app: App): Promise<Exported | undefined> {
    const { search, worker, library } = app;
    const report = (rows: number): void => {
      if (this.progress) this.progress.rows = rows;
    };
    await search.settled();
    const { answer, criteria, count } = search;
    if (count <= MOST_FROM_OWN_SEARCH) {
      const rows = await search.rowsBetween(0, count - 1);
      if (rows && search.answer?.entries === answer?.entries) {
        return writeExport(once(rows), style, report);
      }
    }
    const job = {
      ...style,
      ...criteria,
      text: answer?.text ?? '',
      ranking: await worker.ranking(),
      locations: searchableLocations(library.state.sources),
    };
    return worker.exportMatches(job, proxy(report));
  }
}

async function* once(rows: Row[]): AsyncIterable<Row[]> {
  yield rows;
}

export const exporting = new Exporting();
