import type { EngineChoice } from '../../workers/surface.ts';
import type { ColumnWidths } from '../results/columns.ts';
import { ENGINE_CHOICES, oneOf } from '../search/url.ts';

export const LANGUAGES = ['auto', 'en', 'zh'] as const;
export const THEMES = ['auto', 'light', 'dark'] as const;

/** What the page itself remembers. It is needed before the first paint, hence localStorage. */
export interface Preferences {
  language: (typeof LANGUAGES)[number];
  theme: (typeof THEMES)[number];
  engine: EngineChoice;
  columnWidths: ColumnWidths;
  preview: boolean;
  thumbnails: boolean;
}

const STORAGE_KEY = 'xun.preferences';

function stored(): Record<string, unknown> {
  try {
    return { ...JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}') };
  } catch {
    return {};
  }
}

function load(): Preferences {
  const { language, theme, engine, columnWidths, preview, thumbnails } = stored();
  const widths = Object.entries(columnWidths ?? {}).filter(([, width]) => Number.isFinite(width));
  return {
    language: oneOf(LANGUAGES, language, 'auto'),
    theme: oneOf(THEMES, theme, 'auto'),
    engine: oneOf(ENGINE_CHOICES, engine, 'auto'),
    columnWidths: Object.fromEntries(widths),
    preview: preview === true,
    thumbnails: thumbnails === true,
  };
}

const current = $state(load());
export const preferences: Readonly<Preferences> = current;

export function prefer(changes: Partial<Preferences>): void {
  Object.assign(current, changes);
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(current));
  } catch {
    // Storage is blocked or full: the choice holds until the page is closed.
  }
}
