<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Failure } from '../../workers/surface.ts';
  import { language } from '../language/language.svelte.ts';
  import { defused } from '../results/marked-text.ts';
  import type { Library } from '../library/library.svelte.ts';
  import { focusSearchField } from './keys.ts';
  import { notices } from './notices.svelte.ts';

  const { library }: { library: Library } = $props();
  const words = $derived(language.words);

  function describe({ cause, subject, detail }: Failure): string {
    const place = /^\d+$/.test(detail) ? words.failures.line(detail) : detail;
    return words.failures.causes[cause](subject) + (place && words.aside(place));
  }
</script>

{#snippet alert(text: string, dismiss: () => void)}
  <div class="alert">
    <TriangleAlert size={15} />
    <p role="alert">{defused(text)}</p>
    <button
      class="plain-button"
      onclick={() => {
        dismiss();
        focusSearchField();
      }}
    >
      {words.dismiss}
    </button>
  </div>
{/snippet}

<div class="alerts">
  {#each library.state.failures as failure (failure.id)}
    {@render alert(describe(failure), () => library.dismissFailure(failure.id))}
  {/each}
  {#each notices.alerts as wording (wording)}
    {@render alert(wording(words), () => notices.dismiss(wording))}
  {/each}
</div>

<style>
  .alerts {
    flex: none;
    max-height: 35%;
    overflow-y: auto;
  }

  .alert {
    display: flex;
    align-items: center;
    gap: 9px;
    padding: 5px calc(var(--gutter) - 8px) 5px var(--gutter);
    border-bottom: 1px solid var(--line);
    background: var(--danger-wash);
    color: var(--danger);
  }

  p {
    flex: 1;
    overflow-wrap: anywhere;
  }

  button {
    color: inherit;
  }
</style>
