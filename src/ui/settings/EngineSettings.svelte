<script lang="ts">
  import { onMount } from 'svelte';
  import type { EngineChoice, EngineReport } from '../../workers/surface.ts';
  import type { App } from '../app.ts';
  import { language } from '../language/language.svelte.ts';
  import { ENGINE_CHOICES } from '../search/url.ts';
  import { notices } from '../shell/notices.svelte.ts';
  import Choice from './Choice.svelte';
  import { prefer } from './preferences.svelte.ts';

  const { app }: { app: App } = $props();
  const words = $derived(language.words.settings);

  let reports: EngineReport[] = $state.raw([]);

  function loadReports(): void {
    app.worker.engineReports().then((loaded) => (reports = loaded), notices.unexpected);
  }

  function choose(engine: EngineChoice): void {
    prefer({ engine });
    app.search.change({ engine });
    // The first search on an engine is what fills its memory.
    void app.search.settled().then(loadReports);
  }

  function describe({ kind, available, device, software, memoryBytes }: EngineReport): string {
    if (!available) return words.unavailable;
    return [
      kind === 'cpu' ? words.threads(Number(device)) : device,
      software && words.software,
      words.memory(language.formats.size(memoryBytes)),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  onMount(loadReports);
</script>

<Choice
  label={words.engine}
  values={ENGINE_CHOICES}
  names={{ auto: words.auto, gpu: 'GPU', cpu: 'CPU' }}
  value={app.search.criteria.engine}
  onchoose={choose}
/>
<p class="hint">{words.engineHint}</p>
<dl class="hint">
  {#each reports as report (report.kind)}
    <dt>{report.kind.toUpperCase()}</dt>
    <dd>{describe(report)}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0 12px;
    /* Room for both lines, so that the dialog does not jump when they arrive. */
    min-height: 2lh;
  }

  dt {
    color: var(--text);
  }
</style>
