<script lang="ts">
  import PanelRight from '@lucide/svelte/icons/panel-right';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import type { Snippet } from 'svelte';
  import { mayLackEntries } from '../../tools/browse/may-lack.ts';
  import type { RowWindow } from '../../workers/surface.ts';
  import { copy } from '../entries/clipboard.ts';
  import { sayOfEntry } from '../entries/remarks.ts';
  import { entryWords } from '../entries/words.ts';
  import { indexGaps } from '../gaps/gaps.ts';
  import Dialog from '../kit/Dialog.svelte';
  import { download } from '../kit/download.ts';
  import IconButton from '../kit/IconButton.svelte';
  import Lazy from '../kit/Lazy.svelte';
  import { defused } from '../kit/marked-text.ts';
  import VirtualList from '../kit/VirtualList.svelte';
  import { language } from '../language/language.svelte.ts';
  import { realPathOf } from '../locations/locations.svelte.ts';
  import type { App } from '../state/app.ts';
  import { gapsOf, isOvertaken } from './comparison-gaps.ts';
  import { Comparison } from './comparison.svelte.ts';
  import { copiesAsCsv, groupsAsCsv } from './csv.ts';
  import ItemLine from './ItemLine.svelte';
  import { itemsAmong, itemsElsewhere, rowOf, type Item } from './items.ts';
  import Verdict from './Verdict.svelte';
  import Working from './Working.svelte';
  import { identicalWords as words } from './words.ts';

  /** The page's `messages` show here, since this covers their usual place. */
  const { app, messages }: { app: App; messages: Snippet } = $props();
  const { library, panels } = $derived(app);

  // svelte-ignore state_referenced_locally
  const comparison = new Comparison(app, close);
  const { outcome, waitsFor, sourcesThen, hasLostFiles } = $derived(comparison);
  const gaps = $derived(outcome ? gapsOf(outcome, library.state.sources) : []);
  const isOutdated = $derived(
    hasLostFiles ||
      (!!outcome &&
        isOvertaken(outcome, sourcesThen, app.search.freshAnswer, library.state.sources)),
  );
  const isSure = $derived(
    gaps.length === 0 &&
      !isOutdated &&
      indexGaps(sourcesThen).length === 0 &&
      !!outcome?.unread.every(({ size }) => Number.isFinite(size)),
  );

  // A watched folder's every change brings new states of the sources, and the list is long.
  const lacking = $derived(
    library.state.sources
      .filter((source) => source.unreadable.count > 0 || mayLackEntries(source, '', 'any'))
      .map(({ id }) => id)
      .join(),
  );
  const items = $derived.by((): Item[] => {
    if (!outcome) return [];
    if (outcome.scope === 'elsewhere') return itemsElsewhere(outcome, isSure);
    return itemsAmong(outcome, ({ source: id, path }) => {
      const source = lacking.includes(id) && library.source(id);
      return !!source && mayLackEntries(source, path, 'any');
    });
  });
  const load = $derived.by(() => {
    const all = items;
    return ({ offset, limit }: RowWindow): Item[] => all.slice(offset, offset + limit);
  });

  let cursor = $derived((void outcome, 0));
  const item = $derived(items.at(cursor));
  $effect(() => {
    panels.entryAside = item && rowOf(item);
    return () => (panels.entryAside = undefined);
  });

  let showsPreview = $state(innerWidth >= 760);

  function togglePreviewOnKey(event: KeyboardEvent): void {
    if (event.key !== 'F3') return;
    event.preventDefault();
    showsPreview = !showsPreview;
  }

  async function copyPaths(): Promise<void> {
    const paths = item?.entries.map((entry) => realPathOf(entry, library)) ?? [];
    sayOfEntry(app, await copy(paths, () => entryWords.copiedPaths(paths.length)));
  }

  function exportCsv(): void {
    if (outcome?.scope === 'among') {
      download(groupsAsCsv(outcome.groups, library), 'xun-identical.csv');
    } else if (outcome) download(copiesAsCsv(outcome, isSure, library), 'xun-copies.csv');
  }

  function close(): void {
    panels.dialog = undefined;
  }
</script>

<svelte:window onkeydown={togglePreviewOnKey} />

<Dialog title={words.title} onclosed={close} fillsWindow>
  <div class="bar flex-row">
    {#each ['among', 'elsewhere'] as const as scope (scope)}
      <button
        class="plain-button"
        aria-pressed={scope === comparison.scope}
        onclick={() => (comparison.scope = scope)}
      >
        {words.scopes[scope]}
      </button>
    {/each}
    <code class="query quiet truncated">{defused(app.search.meantText)}</code>
    <IconButton label={words.again} Icon={RefreshCw} onclick={() => comparison.attempts++} />
    <IconButton
      label={language.words.views.preview}
      Icon={PanelRight}
      aria-expanded={showsPreview}
      onclick={() => (showsPreview = !showsPreview)}
    />
  </div>
  <div class="middle fills">
    <div class="findings flex-column fills">
      {@render messages()}
      <div class={['verdict', { alone: items.length === 0 }]} aria-live="polite">
        {#if outcome}
          {#if isOutdated}
            <p class="outdated flex-row">
              <b>{hasLostFiles ? words.lostFiles : words.outdated}</b>
              <button class="button" onclick={() => comparison.attempts++}>{words.again}</button>
            </p>
          {/if}
          <Verdict {app} {outcome} {gaps} />
        {:else}
          <Working {app} {comparison} />
        {/if}
      </div>
      {#if items.length > 0}
        <VirtualList
          label={words.title}
          count={items.length}
          {load}
          bind:cursor
          takesFocus
          onchoose={copyPaths}
        >
          {#snippet children(item: Item)}<ItemLine {item} {library} />{/snippet}
        </VirtualList>
      {/if}
    </div>
    {#if item && showsPreview}
      <Lazy load={() => import('../preview/PreviewPane.svelte')} {app} />
    {/if}
  </div>
  <div class="foot flex-row">
    <span class="quiet">{words.readOnly}</span>
    {#if !outcome}
      {#if waitsFor === 'index'}
        <button class="button" onclick={() => (comparison.waitsForIndex = false)}>
          {words.compareNow}
        </button>
      {/if}
      <button class="button" onclick={close}>{language.words.cancel}</button>
    {:else if item}
      <button class="button" onclick={copyPaths}>{words.copy(item.entries.length)}</button>
      {#if outcome.scope === 'elsewhere' || outcome.groups.length > 0}
        <button class="button" onclick={exportCsv}>{words.export}</button>
      {/if}
    {/if}
  </div>
</Dialog>

<style>
  .bar {
    gap: 2px;
    padding: 0 12px 6px;
    border-bottom: 1px solid var(--line);
    background: var(--bar);
  }

  .query {
    flex: 1;
    margin: 0 12px;
  }

  .middle {
    display: flex;
  }

  .findings {
    --item-margin: 20px;
    --gaps-justify: start;

    position: relative;
    min-width: 0;
    container: findings / inline-size;
  }

  .verdict {
    display: grid;
    gap: 8px;
    padding: 12px 20px;
    border-bottom: 1px solid var(--line);
  }

  .outdated {
    flex-wrap: wrap;
    gap: 4px 12px;
  }

  .alone {
    --gaps-justify: center;

    justify-items: center;
    margin: auto 0;
    border: 0;
    text-align: center;
  }

  .foot {
    gap: 8px;
    padding: 7px 12px 7px 20px;
    border-top: 1px solid var(--line);
    background: var(--bar);
  }

  .foot span {
    flex: 1;
  }

  @media (width < 760px) {
    .middle {
      flex-direction: column;
    }
  }
</style>
