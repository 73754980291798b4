import type { EntryAction } from '../entries/actions.ts';
import type { Messages } from '../language/en.ts';
import type { PageCommand } from '../shell/commands.ts';

export const onMac = /Mac|iP/.test(navigator.platform);
const COMMAND = onMac ? '⌘' : 'Ctrl';
const ALT = onMac ? '⌥' : 'Alt';

export const ACTION_KEYS = {
  open: 'Enter',
  showFolder: `${COMMAND}+Enter`,
  copyPath: `${ALT}+Enter`,
  copyName: '',
  saveCopy: `${COMMAND}+S`,
} satisfies Record<EntryAction, string>;

export const PAGE_KEYS = {
  preview: 'F3',
  searches: 'F4',
  thumbnails: `${COMMAND}+G`,
  saveSearch: `${COMMAND}+D`,
  export: `${COMMAND}+E`,
  identical: `${COMMAND}+I`,
} satisfies Record<PageCommand, string>;

export function shortcuts(click: string): [keyof Messages['help']['shortcuts'], string[]][] {
  return [
    ['move', ['↑', '↓']],
    ['page', ['PgUp', 'PgDn']],
    ['ends', [`${COMMAND}+Home`, `${COMMAND}+End`]],
    ['extend', ['Shift+↑↓', `Shift+${click}`]],
    ['toggle', [`${COMMAND}+${click}`]],
    ['open', [ACTION_KEYS.open]],
    ['showFolder', [ACTION_KEYS.showFolder]],
    ['goUp', [`${ALT}+↑`]],
    ['copyPath', [ACTION_KEYS.copyPath, `${COMMAND}+C`]],
    ['saveCopy', [ACTION_KEYS.saveCopy]],
    ['menu', ['Shift+F10']],
    ['preview', [PAGE_KEYS.preview]],
    ['thumbnails', [PAGE_KEYS.thumbnails]],
    ['searches', [PAGE_KEYS.searches]],
    ['saveSearch', [PAGE_KEYS.saveSearch]],
    ['export', [PAGE_KEYS.export]],
    ['identical', [PAGE_KEYS.identical]],
    ['nextLine', ['F8', 'Shift+F8']],
    ['complete', ['Tab']],
    ['otherReading', ['F2']],
    ['selectQuery', [`${COMMAND}+F`]],
    ['clear', ['Esc']],
    ['settings', [`${COMMAND}+,`]],
    ['help', ['F1']],
  ];
}
