import type { EntryAction } from '../entries/actions.ts';
import type { Messages } from '../language/en.ts';

const onMac = /Mac|iP/.test(navigator.platform);
const COMMAND = onMac ? '⌘' : 'Ctrl';
const ALT = onMac ? '⌥' : 'Alt';

export const ACTION_KEYS = {
  open: 'Enter',
  showFolder: `${COMMAND}+Enter`,
  copyPath: `${ALT}+Enter`,
  copyName: '',
} satisfies Record<EntryAction, string>;

export function shortcuts(click: string): [keyof Messages['help']['shortcuts'], string[]][] {
  return [
    ['move', ['↑', '↓']],
    ['page', ['PgUp', 'PgDn']],
    ['ends', [`${COMMAND}+Home`, `${COMMAND}+End`]],
    ['extend', ['Shift+↑↓', `Shift+${click}`]],
    ['toggle', [`${COMMAND}+${click}`]],
    ['open', [ACTION_KEYS.open]],
    ['showFolder', [ACTION_KEYS.showFolder]],
    ['copyPath', [ACTION_KEYS.copyPath]],
    ['complete', ['Tab']],
    ['otherReading', ['F2']],
    ['clear', ['Esc']],
    ['help', ['F1']],
  ];
}
