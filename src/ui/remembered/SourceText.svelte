<!-- "Index its text", in a source's row: the button, and then how far it has come. -->
<script lang="ts">
  import type { SourceState } from '../../workers/surface.ts';
  import { contentSettings } from '../preferences/file-text.ts';
  import type { Library } from '../state/library.svelte.ts';
  import { rememberedState, setIndexing } from './remembered.svelte.ts';
  import { rememberedWords as words } from './words.ts';

  const { source, library }: { source: SourceState; library: Library } = $props();
  const { indexedSources, rememberedBytes } = $derived(contentSettings.value);
  const mode = $derived(indexedSources[source.id]);
  const remembered = $derived(mode && rememberedState(library.worker));
  const progress = $derived(remembered?.sources[source.id]);
  const step = $derived(mode === 'paused' ? mode : (progress?.state ?? 'waiting'));
  const name = $derived(library.nameOf(source));

  // One button goes through all the steps, and so keeps the focus.
  const next = $derived.by(() => {
    if (!mode) return { label: words.index, hint: words.indexHint, mode: 'on' } as const;
    if (mode === 'paused') return { label: words.resume, mode: 'on' } as const;
    if (step !== 'done') return { label: words.pause, mode: 'paused' } as const;
    return { label: words.stop, hint: words.stopHint };
  });
  let button: HTMLElement | undefined = $state();
</script>

{#if rememberedBytes === 0}
  {#if mode}<p>{words.isOff}</p>{/if}
{:else}
  <div class="flex-row">
    {#if mode}
      <span class={{ danger: step === 'full' }}>
        {words.states[step]}{progress?.files
          ? ` · ${step === 'done' ? words.lookedAt(progress.files) : words.share(progress.filesDone, progress.files)}`
          : ''}
      </span>
    {/if}
    <button
      bind:this={button}
      class="accent"
      title={next.hint}
      aria-label={words.ofSource(next.label, name)}
      onclick={() => setIndexing(source.id, next.mode)}
    >
      {next.label}
    </button>
    {#if mode === 'paused'}
      <button
        class="accent"
        title={words.stopHint}
        aria-label={words.ofSource(words.stop, name)}
        onclick={() => {
          button?.focus();
          setIndexing(source.id, undefined);
        }}
      >
        {words.stop}
      </button>
    {/if}
  </div>
  {#if mode && step === 'reading' && progress?.files}
    <progress
      aria-label={words.ofSource(words.states.reading, name)}
      value={progress.filesDone}
      max={progress.files}
    ></progress>
  {:else if remembered?.failure}
    <p class="danger">{words.failed(remembered.failure)}</p>
  {/if}
{/if}

<style>
  div {
    flex-wrap: wrap;
    gap: 0 12px;
    font-variant-numeric: tabular-nums;
  }

  button {
    min-width: 24px;
    height: 24px;
    border-radius: 2px;
    outline-offset: 1px;
  }

  button:hover {
    text-decoration: underline;
    text-underline-offset: 2px;
  }

  progress {
    display: block;
    width: 100%;
    height: 11px;
  }
</style>
