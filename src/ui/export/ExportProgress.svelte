<script lang="ts">
  import type { App } from '../app.ts';
  import { language } from '../language/language.svelte.ts';
  import { notices } from '../shell/notices.svelte.ts';
  import { exporting } from './exporting.svelte.ts';
  import { EXPORT_WORDS } from './words.ts';

  const { app }: { app: App } = $props();
  const words = $derived(EXPORT_WORDS[language.code]);
</script>

{#if exporting.progress}
  <span class="truncated">{words.running}</span>
  <progress
    aria-label={words.running}
    value={exporting.progress.rows}
    max={exporting.progress.total}
  ></progress>
  <button class="plain-button" onclick={() => app.worker.cancelExport().catch(notices.unexpected)}>
    {words.cancel}
  </button>
{/if}

<style>
  progress {
    flex: none;
    width: min(80px, 12vw);
    height: 11px;
  }

  button {
    color: var(--accent);
  }
</style>
