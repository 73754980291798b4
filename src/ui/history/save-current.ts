import { language } from '../language/language.svelte.ts';
import { notices } from '../shell/notices.svelte.ts';
import type { KeptSearch } from './recent.ts';
import { isSaved, toggleSaved } from './searches.svelte.ts';
import { HISTORY_WORDS } from './words.ts';

export function toggleCurrent(search: KeptSearch): void {
  if (search.text.trim() === '') return;
  toggleSaved(search);
  const outcome = isSaved(search) ? 'nowSaved' : 'nowUnsaved';
  notices.say(() => HISTORY_WORDS[language.code][outcome]);
}
