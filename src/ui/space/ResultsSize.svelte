<!-- The results' total size, for the status line. It follows the rows, and a keystroke stops it. -->
<script lang="ts">
  import type { ResultsSize } from '../../workers/surface.ts';
  import type { App } from '../state/app.ts';
  import { Latest } from '../kit/latest.svelte.ts';
  import { mayLackAny, totalText } from './total-text.ts';
  import { spaceWords } from './words.ts';

  /** Longer than the gap between quick keystrokes. */
  const REST_MS = 150;

  const { app, isWhole }: { app: App; isWhole: boolean } = $props();
  const { search, library, worker } = $derived(app);

  const sizes = new Latest<ResultsSize>(REST_MS);
  $effect(() => {
    if (!search.freshAnswer?.count) return;
    return sizes.want(search.textId, () => worker.sizeOfResults());
  });

  const size = $derived(search.count > 0 ? sizes.on(search.textId) : undefined);
  const text = $derived.by(() => {
    const last = sizes.last?.value;
    if (!last) return '';
    if (last.counted === 'results') return totalText(last, !isWhole);
    const mayLack = !isWhole || library.state.sources.some(mayLackAny);
    return totalText(last, mayLack, spaceWords.inFolders);
  });
</script>

{#if size}
  <span aria-live="off" data-total-bytes={size.bytes}>{text}</span>
{:else if text && search.count > 0}
  <!-- The last total keeps its room, so that the line does not jump while typing. -->
  <span class="outdated" aria-hidden="true" data-text={text}></span>
{/if}

<style>
  .outdated::after {
    content: attr(data-text);
    visibility: hidden;
  }
</style>
