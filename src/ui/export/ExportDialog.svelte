<script lang="ts">
  import { EXPORT_FORMATS } from '../../export/formats.ts';
  import type { App } from '../app.ts';
  import { language } from '../language/language.svelte.ts';
  import Dialog from '../shell/Dialog.svelte';
  import { exporting, lastFormat } from './exporting.svelte.ts';
  import { EXPORT_WORDS } from './words.ts';

  const { app }: { app: App } = $props();
  const words = $derived(EXPORT_WORDS[language.code]);
</script>

<Dialog title={words.title(app.search.count)} onclosed={() => (app.panels.dialog = undefined)}>
  <form method="dialog" class="dialog-body" onsubmit={() => exporting.run(lastFormat.value, app)}>
    <div role="radiogroup" aria-label={words.formatLabel}>
      {#each EXPORT_FORMATS as format (format)}
        {const checked = $derived(format === lastFormat.value)}
        <label>
          <!-- svelte-ignore a11y_autofocus -->
          <input
            type="radio"
            name="format"
            {checked}
            autofocus={checked}
            onchange={() => (lastFormat.value = format)}
          />
          <b>{words.formats[format]}</b>
          <span class="quiet">{words.hints[format]}</span>
        </label>
      {/each}
    </div>
    <div class="dialog-buttons">
      <button class="button primary" disabled={app.panels.exporting || app.search.count === 0}>
        {words.start}
      </button>
    </div>
  </form>
</Dialog>

<style>
  [role='radiogroup'] {
    display: grid;
    gap: 6px;
  }

  label {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0 10px;
    padding: 9px 12px;
    border: 1px solid var(--line);
    border-radius: 8px;
    cursor: pointer;
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: var(--selected);
  }

  input {
    margin: 0;
    outline-offset: 1px;
  }

  b {
    font-weight: 600;
  }

  span {
    grid-column: 2;
    font-size: 12px;
  }
</style>
