<!-- The total size of several selected entries, for the status line. -->
<script lang="ts">
  import { mayLackEntries } from '../../tools/browse/may-lack.ts';
  import type { TotalSize } from '../../workers/surface.ts';
  import type { App } from '../state/app.ts';
  import { Latest } from '../kit/latest.svelte.ts';
  import { totalText } from './total-text.ts';

  const { app }: { app: App } = $props();
  const { search, selection, library, worker } = $derived(app);
  const several = $derived(selection.choice.several);
  const rows = $derived([...(several?.values() ?? [])]);

  const indexVersion = $derived(search.answer?.indexVersion);

  const sizes = new Latest<TotalSize>();
  $effect(() => {
    void indexVersion;
    const entries = rows.map(({ source, path }) => ({ source, path }));
    return sizes.want(several, () => worker.sizeOfEntries(entries));
  });

  const size = $derived(sizes.on(several));
  const mayLack = $derived(
    rows.some((row) => {
      const source = row.isFolder && library.source(row.source);
      return source && mayLackEntries(source, row.path, 'any');
    }),
  );
</script>

{#if size}
  <span aria-live="off" data-selected-bytes={size.bytes}>{totalText(size, mayLack)}</span>
{/if}
