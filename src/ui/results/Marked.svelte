<script lang="ts">
  import type { MarkedText } from './marked-text.ts';

  const { text }: { text: MarkedText } = $props();
</script>

{text.lead}{#each text.marks as { marked, after }, slot (slot)}<mark>{marked}</mark>{after}{/each}

<style>
  mark {
    background: none;
    color: var(--accent);
    font-weight: 700;
  }
</style>
