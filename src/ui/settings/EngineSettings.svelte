<script lang="ts">
  import type { EngineChoice } from '../../workers/surface.ts';
  import type { App } from '../app.ts';
  import { language } from '../language/language.svelte.ts';
  import { ENGINE_CHOICES } from '../search/url.ts';
  import Choice from './Choice.svelte';
  import { prefer } from './preferences.svelte.ts';

  const { app }: { app: App } = $props();
  const words = $derived(language.words.settings);

  function choose(engine: EngineChoice): void {
    prefer({ engine });
    app.search.change({ engine });
  }
</script>

<Choice
  label={words.engine}
  values={ENGINE_CHOICES}
  names={{ auto: words.auto, gpu: 'GPU', cpu: 'CPU' }}
  value={app.search.criteria.engine}
  onchoose={choose}
/>
<p class="hint">{words.engineHint}</p>
