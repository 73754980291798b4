<script lang="ts">
  import { language } from '../language/language.svelte.ts';
  import { notices } from './notices.svelte.ts';
</script>

<div aria-live="polite">
  {#if notices.remark}
    <p>{notices.remark(language.words)}</p>
  {/if}
</div>

<style>
  div {
    position: absolute;
    inset: auto var(--gutter) 16px;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }

  p {
    padding: 8px 14px;
    border-radius: 8px;
    background: var(--text);
    color: var(--page);
    box-shadow: var(--shadow);
  }
</style>
