import { SORTS } from '../../workers/surface.ts';
import { oneOf } from '../search/url.ts';
import { Stored } from '../shell/stored.svelte.ts';
import { isSameSearch, withRecent, type KeptSearch } from './recent.ts';

function kept({ text, sort, direction }: Partial<KeptSearch>): KeptSearch {
  return {
    text: String(text ?? ''),
    sort: oneOf(SORTS, sort, 'relevance'),
    direction: oneOf(['asc', 'desc'], direction, 'asc'),
  };
}

function readList(stored: unknown): KeptSearch[] {
  return Array.isArray(stored) ? stored.map(kept) : [];
}

export const recentSearches = new Stored('xun.recent-searches', readList);
export const savedSearches = new Stored('xun.saved-searches', readList);

/** Remembered only because the typing paused there. */
let draft: KeptSearch | undefined;

export function rememberSearch(search: KeptSearch, why: 'used' | 'paused' = 'used'): void {
  if (search.text.trim() === '') return;
  const wasKnown = recentSearches.value.some((other) => isSameSearch(other, search));
  recentSearches.value = withRecent(recentSearches.value, kept(search), draft);
  draft = why === 'paused' && !wasKnown ? search : undefined;
}

export function isSaved(search: KeptSearch): boolean {
  return savedSearches.value.some((other) => isSameSearch(other, search));
}

export function forget(list: Stored<KeptSearch[]>, search: KeptSearch): void {
  list.value = list.value.filter((other) => !isSameSearch(other, search));
}

export function toggleSaved(search: KeptSearch): void {
  if (isSaved(search)) forget(savedSearches, search);
  else savedSearches.value = [...savedSearches.value, kept(search)];
}
