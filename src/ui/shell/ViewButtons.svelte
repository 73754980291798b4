<script lang="ts">
  import FileOutput from '@lucide/svelte/icons/file-output';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import PanelRight from '@lucide/svelte/icons/panel-right';
  import History from '@lucide/svelte/icons/history';
  import type { App } from '../app.ts';
  import { PAGE_KEYS } from '../help/shortcuts.ts';
  import { language } from '../language/language.svelte.ts';
  import { preferences } from '../settings/preferences.svelte.ts';
  import { runCommand, type PageCommand } from './commands.ts';
  import { focusSearchField } from './keys.ts';

  const { app }: { app: App } = $props();
  const words = $derived(language.words.views);

  function press(command: PageCommand): void {
    runCommand(command, app);
    if (command !== 'searches' || !app.panels.searches) focusSearchField();
  }
</script>

<button
  class="icon-button"
  title="{words.searches} ({PAGE_KEYS.searches})"
  aria-label={words.searches}
  aria-controls="searches"
  aria-expanded={app.panels.searches}
  onclick={() => press('searches')}
>
  <History size={17} />
</button>
{#each [['thumbnails', LayoutGrid], ['preview', PanelRight], ['export', FileOutput]] as const as [command, Icon] (command)}
  <button
    class="icon-button"
    title="{words[command]} ({PAGE_KEYS[command]})"
    aria-label={words[command]}
    aria-pressed={command === 'export' ? undefined : preferences[command]}
    onclick={() => press(command)}
  >
    <Icon size={17} />
  </button>
{/each}
<span></span>

<style>
  span {
    height: 16px;
    margin: 0 4px;
    border-left: 1px solid var(--strong-line);
  }

  @media (width < 640px) {
    span {
      display: none;
    }
  }
</style>
