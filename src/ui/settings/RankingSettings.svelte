<script lang="ts">
  import { onMount } from 'svelte';
  import type { RankingPreferences } from '../../workers/surface.ts';
  import type { App } from '../app.ts';
  import { language } from '../language/language.svelte.ts';
  import { indexedPathOf } from '../locations/locations.svelte.ts';
  import { notices } from '../shell/notices.svelte.ts';
  import { readExtensions, readFolders } from './priorities.ts';

  const { app }: { app: App } = $props();
  const words = $derived(language.words.settings);
  const id = $props.id();

  let ranking: RankingPreferences | undefined = $state.raw();
  let folders = $state('');
  let extensions = $state('');

  function save(changes: Partial<RankingPreferences> = {}): void {
    if (!ranking) return;
    const next = {
      ...ranking,
      priorityFolders: readFolders(folders).map((path) =>
        indexedPathOf(path, app.library.state.sources),
      ),
      priorityExtensions: readExtensions(extensions),
      ...changes,
    };
    if (JSON.stringify(next) === JSON.stringify(ranking)) return;
    ranking = next;
    void app.library.track(() => app.worker.setRanking(next));
  }

  onMount(() => {
    app.worker.ranking().then((stored) => {
      ranking = stored;
      folders = stored.priorityFolders.join('\n');
      extensions = stored.priorityExtensions.join(' ');
    }, notices.unexpected);
  });
</script>

<div>
  <label for="{id}-folders">{words.priorityFolders}</label>
  <p class="hint" id="{id}-folders-hint">{words.priorityFoldersHint}</p>
  <textarea
    id="{id}-folders"
    aria-describedby="{id}-folders-hint"
    rows="3"
    spellcheck="false"
    placeholder={words.example('work/acme')}
    disabled={!ranking}
    bind:value={folders}
    onblur={() => save()}></textarea>
</div>
<div>
  <label for="{id}-extensions">{words.priorityExtensions}</label>
  <p class="hint" id="{id}-extensions-hint">{words.priorityExtensionsHint}</p>
  <input
    id="{id}-extensions"
    aria-describedby="{id}-extensions-hint"
    spellcheck="false"
    autocomplete="off"
    placeholder={words.example('docx xlsx pdf')}
    disabled={!ranking}
    bind:value={extensions}
    onchange={() => save()}
    onblur={() => save()}
  />
</div>
<div class="history">
  <div>
    <h3>{words.history}</h3>
    <p class="hint">{words.historyHint(ranking?.opened.length ?? 0)}</p>
  </div>
  <button class="button" disabled={!ranking?.opened.length} onclick={() => save({ opened: [] })}>
    {words.clearHistory}
  </button>
</div>

<style>
  label,
  h3 {
    font-size: inherit;
    font-weight: 600;
  }

  input,
  textarea {
    display: block;
    width: 100%;
    margin: 6px 0;
    padding: 6px 8px;
    border: 1px solid var(--strong-line);
    border-radius: var(--radius);
    background: var(--page);
    font: 12px/1.5 var(--mono);
    resize: vertical;
  }

  input {
    resize: none;
  }

  .history {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 16px;
  }
</style>
