<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import Folder from '@lucide/svelte/icons/folder';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { App } from '../app.ts';
  import { language } from '../language/language.svelte.ts';
  import InstallHint from '../pwa/InstallHint.svelte';
  import { defused } from '../results/marked-text.ts';
  import Progress from './Progress.svelte';

  const { app }: { app: App } = $props();
  const { library } = $derived(app);
  const words = $derived(language.words.sources);
</script>

<h2>{words.title}</h2>
<ul class="sources">
  {#each library.state.sources as source (source.id)}
    {const name = $derived(defused(source.name))}
    {const { paths, count } = $derived(source.unreadable)}
    <li class="source">
      <span class="kind quiet">
        {#if source.kind === 'folder'}<Folder size={17} />{:else}<FileText size={17} />{/if}
      </span>
      <div class="about">
        <h3 class="truncated">{name}</h3>
        {#if source.activity}
          <Progress {source} activity={source.activity} {library} named={false} />
        {:else}
          <p>
            {words.entries(source.entries)}
            {#if source.indexedAt !== undefined}
              · {words.indexed(language.formats.age(source.indexedAt, Date.now()))}
            {/if}
          </p>
          {#if source.incomplete}
            <p class="gap">{words.incomplete}</p>
          {/if}
        {/if}
        {#if count > 0}
          <details>
            <summary class="gap">{words.unreadable(count)}</summary>
            <ul>
              {#each paths as path, place (place)}
                <li>{defused(path)}</li>
              {/each}
              {#if count > paths.length}
                <li>{words.andMore(count - paths.length)}</li>
              {/if}
            </ul>
          </details>
        {/if}
      </div>
      {#if source.kind === 'folder'}
        <button
          class="icon-button"
          title={words.rescan(name)}
          aria-label={words.rescan(name)}
          disabled={source.activity !== undefined}
          onclick={() => library.rescan(source)}
        >
          <RefreshCw size={15} />
        </button>
      {/if}
      <button
        class="icon-button"
        title={words.remove(name)}
        aria-label={words.remove(name)}
        onclick={() => library.remove(source)}
      >
        <Trash size={15} />
      </button>
    </li>
  {/each}
</ul>
{#if library.state.sources.some(({ kind }) => kind === 'folder')}
  <InstallHint margin="4px 14px 10px" />
{/if}
<div class="add">
  <button class="button" onclick={() => library.pickFolder()}>{words.addFolder}</button>
  <button class="button" onclick={() => library.pickLists()}>{words.addList}</button>
</div>

<style>
  h2,
  h3 {
    font-size: 13px;
    font-weight: 600;
  }

  h2 {
    padding: 12px 14px 4px;
  }

  h3 {
    color: var(--text);
    font-weight: 500;
  }

  .source {
    display: flex;
    align-items: flex-start;
    padding: 7px 8px 7px 14px;
  }

  .kind {
    display: flex;
    margin: 9px 11px 0 0;
  }

  .about {
    flex: 1;
    min-width: 0;
    color: var(--quiet);
    font-size: 12px;
    overflow-wrap: anywhere;
  }

  .gap {
    color: var(--danger);
  }

  summary {
    cursor: pointer;
  }

  .add {
    display: flex;
    gap: 8px;
    margin-top: 6px;
    padding: 12px 14px;
    border-top: 1px solid var(--line);
  }
</style>
