<!-- Below the results of a query with a `content:` term: how far it has come, and what it left out. -->
<script lang="ts" module>
  let isWatchingFocus = false;
</script>

<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import Gaps from '../gaps/Gaps.svelte';
  import { indexGaps } from '../gaps/gaps.ts';
  import { countDocuments, countUnsearched, hasMissedText } from '../gaps/skipped.ts';
  import { gapWords } from '../gaps/words.ts';
  import { notices } from '../kit/notices.svelte.ts';
  import { language } from '../language/language.svelte.ts';
  import { preferences } from '../preferences/preferences.svelte.ts';
  import type { App } from '../state/app.ts';
  import { exportLines } from './export-lines.ts';
  import UnsearchedDialog from './UnsearchedDialog.svelte';
  import { contentWords as words } from './words.ts';

  const { app }: { app: App } = $props();
  const { answer } = $derived(app.search);
  const status = $derived(answer?.content);
  const unsearched = $derived(status ? countUnsearched(status) : 0);
  // A few of them would be lost among a folder's pictures and programs.
  const documents = $derived(status ? countDocuments(status) : 0);
  const { sources } = $derived(app.library.state);
  const searched = $derived(sources.filter(({ id }) => status?.sources.includes(id)));
  const hasLines = $derived(answer?.rows.some(({ lines }) => lines));

  let isListing = $state(false);

  function doubt(): void {
    app.worker.doubtContent().catch(notices.unexpected);
  }

  // Whoever comes back from another program may have changed files there. The text stays in
  // memory when this bar goes, so the listener stays too.
  onMount(() => {
    if (!isWatchingFocus) addEventListener('focus', doubt);
    isWatchingFocus = true;
  });

  function recheck(): void {
    doubt();
    notices.say(() => words.rechecking);
  }

  const reconnectedBefore = untrack(() => app.library.reconnections);
  $effect(() => {
    if (app.library.reconnections > reconnectedBefore) doubt();
  });
</script>

{#if answer && status}
  {const { formats } = $derived(language)}
  <!-- Without results, this is said in their place. -->
  {#if answer.count > 0 && (unsearched > 0 || status.remembered)}
    <Gaps {app} gaps={indexGaps(searched)} content={status} onlyClosed belowResults />
  {/if}
  <section class="flex-row small quiet" aria-label={words.label}>
    {#if status.failure}
      <p class="truncated danger" role="alert">{words.failed(status.failure)}</p>
    {:else if answer.done}
      {const count = $derived(status.filesDone - unsearched)}
      <p>
        {words.searched(count)}
        {#if status.remembered}
          · {words.remembered(
            status.remembered.files,
            count,
            formats.date(status.remembered.oldest),
          )}
        {/if}
      </p>
    {:else}
      <progress
        aria-label={words.label}
        value={(status.filesDone / (status.files || 1) + status.bytesDone / (status.bytes || 1)) /
          2}
      ></progress>
      <p class="truncated">
        {words.reading(status.filesDone, status.files)} ·
        {formats.size(status.bytesDone)} / {formats.size(status.bytes)}
      </p>
      <button
        class="plain-button"
        onclick={() => app.worker.cancelContent().catch(notices.unexpected)}
      >
        {language.words.cancel}
      </button>
    {/if}
    {#if unsearched > 0}
      <button
        class={['plain-button', { accent: hasMissedText(status) }]}
        onclick={() => (isListing = true)}
      >
        {words.unsearched(unsearched)}{documents > 0 && documents < unsearched
          ? language.words.aside(words.documents(documents))
          : ''}
      </button>
    {/if}
    {#if answer.done && status.unsearched.cancelled > 0}
      <button class="plain-button" onclick={() => app.search.change({})}>
        {gapWords.resume}
      </button>
    {/if}
    <div class="actions flex-row">
      {#if hasLines && !preferences.preview}
        <button class="plain-button" onclick={() => app.panels.togglePreview()}>
          {words.showLines}
        </button>
      {/if}
      {#if answer.done}
        <button
          class="plain-button"
          disabled={!hasLines || app.panels.exporting}
          onclick={() => exportLines(app)}
        >
          {words.exportLines}
        </button>
        <button class="plain-button" onclick={recheck}>{words.recheck}</button>
      {/if}
    </div>
  </section>
  {#if isListing}
    <UnsearchedDialog {app} {status} onclosed={() => (isListing = false)} />
  {/if}
{/if}

<style>
  section {
    flex: none;
    flex-wrap: wrap;
    gap: 0 4px;
    min-height: 30px;
    padding: 0 calc(var(--gutter) - 8px) 0 var(--gutter);
    border-top: 1px solid var(--line);
  }

  progress {
    width: 96px;
    height: 12px;
    margin-right: 6px;
  }

  .actions {
    flex-wrap: wrap;
    justify-content: end;
    gap: 0 4px;
    margin-left: auto;
  }
</style>
