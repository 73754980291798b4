<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { onMount } from 'svelte';
  import type { App } from '../app.ts';
  import { language } from '../language/language.svelte.ts';
  import { focusSearchField } from '../shell/keys.ts';
  import Choice from './Choice.svelte';
  import EngineSettings from './EngineSettings.svelte';
  import { LANGUAGES, prefer, preferences, THEMES } from './preferences.svelte.ts';
  import RankingSettings from './RankingSettings.svelte';

  const { app }: { app: App } = $props();
  const words = $derived(language.words.settings);

  let dialog: HTMLDialogElement;
  onMount(() => dialog.showModal());

  function closed(): void {
    focusSearchField();
    app.panels.settings = false;
  }
</script>

<dialog
  bind:this={dialog}
  class="floating"
  closedby="any"
  aria-labelledby="settings-title"
  onclose={closed}
>
  <div class="head">
    <h2 id="settings-title">{words.title}</h2>
    <button class="icon-button" aria-label={language.words.close} onclick={() => dialog.close()}>
      <X size={16} />
    </button>
  </div>
  <section>
    <Choice
      label={words.language}
      values={LANGUAGES}
      names={{ auto: words.auto, en: 'English', zh: '简体中文' }}
      value={preferences.language}
      onchoose={(language) => prefer({ language })}
    />
    <Choice
      label={words.theme}
      values={THEMES}
      names={{ auto: words.auto, ...words.themes }}
      value={preferences.theme}
      onchoose={(theme) => prefer({ theme })}
    />
  </section>
  <section><EngineSettings {app} /></section>
  <section><RankingSettings {app} /></section>
</dialog>

<style>
  dialog {
    width: 540px;
    max-width: calc(100vw - 16px);
  }

  dialog::backdrop {
    background: #00000052;
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 10px 12px 10px 20px;
  }

  h2 {
    font-size: 15px;
    font-weight: 600;
  }

  section {
    display: grid;
    gap: 10px;
    padding: 16px 20px;
    border-top: 1px solid var(--line);
  }

  section :global(.hint) {
    color: var(--quiet);
    font-size: 12px;
  }
</style>
