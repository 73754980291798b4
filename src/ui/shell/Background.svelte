<!-- Work that follows the results and shows nothing itself. It loads after the first answer. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { App } from '../app.ts';
  import { listenForDrags } from '../entries/drag-out.ts';
  import { rememberSearch } from '../history/searches.svelte.ts';
  import { forgetLocationsBeyond, searchableLocations } from '../locations/locations.svelte.ts';
  import { REST_MS } from '../search/address-bar.ts';
  import { notices } from './notices.svelte.ts';

  /** Longer than the gap between quick keystrokes, whose rows are gone before anyone reads them. */
  const SIZES_AFTER_MS = 120;

  const { app }: { app: App } = $props();
  const { search, library, worker, folderSizes } = $derived(app);

  onMount(() => listenForDrags(app));
  onMount(() => forgetLocationsBeyond(library.state.sources));

  const locations = $derived(JSON.stringify(searchableLocations(library.state.sources)));
  let sentLocations = '[]';
  $effect(() => {
    if (locations === sentLocations) return;
    sentLocations = locations;
    untrack(() => library.track(() => worker.setLocations(JSON.parse(locations))));
  });

  const foundAny = $derived(search.count > 0 && !search.answer?.problem);
  $effect(() => {
    const { criteria } = search;
    if (!foundAny) return;
    const timer = setTimeout(() => rememberSearch(criteria, 'paused'), REST_MS);
    return () => clearTimeout(timer);
  });

  let sizing: Promise<void> = Promise.resolve();
  $effect(() => {
    const folders = search.shown.rows.filter((row) => row.isFolder);
    if (folders.length === 0) return;
    let inView = true;
    const refresh = (): Promise<void> | undefined =>
      inView ? folderSizes.refresh(folders, worker).catch(notices.unexpected) : undefined;
    const timer = setTimeout(() => (sizing = sizing.then(refresh)), SIZES_AFTER_MS);
    return () => {
      inView = false;
      clearTimeout(timer);
    };
  });
</script>
