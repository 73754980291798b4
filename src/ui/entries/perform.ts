// What each action does to the rows that it was given.
import type { Row } from '../../workers/surface.ts';
import type { App } from '../app.ts';
import { rememberSearch } from '../history/searches.svelte.ts';
import { language } from '../language/language.svelte.ts';
import { locationOf, realPathOf } from '../locations/locations.svelte.ts';
import { notices } from '../shell/notices.svelte.ts';
import type { EntryAction } from './actions.ts';
import { copy } from './clipboard.ts';
import { download } from './download.ts';
import { fileOf } from './entry-file.ts';
import { listFolder, showInFolder } from './listing.ts';
import { isOfUnknownType, viewableCopy, viewableType } from './viewable.ts';
import { ENTRY_WORDS, type Remark } from './words.ts';

function worded(remark: Remark): () => string {
  return () => remark(ENTRY_WORDS[language.code]);
}

/** `instead` says what could not be done, where the path is only the next best thing. */
async function copyPaths(rows: Row[], { library, panels }: App, instead?: Remark): Promise<void> {
  const paths = rows.map((row) => realPathOf(row, library));
  const copied = worded(await copy(paths, (words) => words.copiedPaths(paths.length)));
  const source = library.source(rows[0].source);
  const isPlaceless = source && source.kind !== 'list' && !locationOf(source);
  const offer = {
    label: worded((words) => words.locate),
    accept: () => (panels.dialog = 'locations'),
  };
  notices.say(
    (words) => (instead ? words.sentences(worded(instead)(), copied()) : copied()),
    isPlaceless ? offer : undefined,
  );
}

async function copyNames(rows: Row[]): Promise<void> {
  const names = rows.map((row) => row.name);
  notices.say(worded(await copy(names, (words) => words.copiedNames(names.length))));
}

async function showInTab(file: File): Promise<Remark | undefined> {
  const viewable = await viewableCopy(file);
  if (typeof viewable === 'string') return (words) => words[viewable];
  // Never revoked: a video reads from it for as long as it plays, and it holds no bytes itself.
  const tab = window.open(URL.createObjectURL(viewable));
  if (!tab) return (words) => words.blocked;
  tab.opener = null;
  return undefined;
}

/** False if the file turned out to be gone. */
async function openFile(row: Row, app: App): Promise<boolean> {
  const type = viewableType(row.name);
  // Copying a path is not worth a permission prompt.
  const file = await fileOf(row, app, type ? 'ask' : 'silent');
  if (file === 'gone') {
    notices.say(worded((words) => words.obstacles.gone));
    return false;
  }
  let hindrance: Remark | undefined = (words) => words.notViewable;
  if (typeof file !== 'string') hindrance = await showInTab(file);
  else if (type || isOfUnknownType(row.name) || file !== 'no-permission') {
    hindrance = (words) => words.obstacles[file];
  }
  if (hindrance) await copyPaths([row], app, hindrance);
  return true;
}

async function open([row]: Row[], app: App): Promise<void> {
  if (row.isFolder) {
    listFolder(row.path, app);
  } else {
    app.addressBar.keepStep();
    // Opening raises the entry's rank, and the cursor has to go with it.
    app.selection.pin();
    if (!(await openFile(row, app))) return;
  }
  await app.library.track(() => app.worker.noteOpened(row.path));
}

async function saveCopy([row]: Row[], app: App): Promise<void> {
  if (row.isFolder) return notices.say(worded((words) => words.onlyFiles));
  const file = await fileOf(row, app, 'ask');
  if (typeof file === 'string') return notices.say(worded((words) => words.obstacles[file]));
  download(file, row.name);
  notices.say(worded((words) => words.savedCopy));
}

const PERFORMERS: Record<EntryAction, (rows: Row[], app: App) => void | Promise<void>> = {
  open,
  showFolder: ([row], app) => showInFolder(row.path, [row.source], app),
  saveCopy,
  copyPath: copyPaths,
  copyName: copyNames,
};

export async function perform(action: EntryAction, rows: Row[], app: App): Promise<void> {
  rememberSearch(app.search.criteria);
  await PERFORMERS[action](rows, app);
}
