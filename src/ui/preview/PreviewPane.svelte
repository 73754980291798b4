<script lang="ts">
  import { untrack } from 'svelte';
  import type { Row } from '../../workers/surface.ts';
  import type { App } from '../app.ts';
  import { contentSettings } from '../content-search/settings.ts';
  import { fileOf } from '../entries/entry-file.ts';
  import { language } from '../language/language.svelte.ts';
  import Lazy from '../shell/Lazy.svelte';
  import { notices } from '../shell/notices.svelte.ts';
  import PreviewFooter from './PreviewFooter.svelte';
  import PreviewHead from './PreviewHead.svelte';
  import { subjectOf, type Subject } from './subject.ts';
  import SubjectView from './SubjectView.svelte';
  import { PREVIEW_WORDS } from './words.ts';

  /** Rows that the cursor only passes, under a held key or between keystrokes, are not read. */
  const REST_MS = 70;

  const { app }: { app: App } = $props();
  const row = $derived(app.selection.current);
  // Every answer brings new row objects, and a video must not start over for that.
  const identity = $derived(row && `${row.source}\0${row.path}`);
  const version = $derived(row?.isFolder ? app.search.answer : `${row?.size} ${row?.modified}`);
  const encoding = $derived(contentSettings.value.fallbackEncoding);

  let shown: { identity: string; row: Row; subject: Subject } | undefined = $state.raw();
  let attempts = $state(0);

  $effect(() => {
    void [version, attempts, encoding];
    const wanted = untrack(() => row);
    const key = identity;
    if (!wanted || !key) return;
    let isWanted = true;
    const timer = setTimeout(async () => {
      const subject = await subjectOf(wanted, app);
      if (isWanted) shown = { identity: key, row: wanted, subject };
    }, REST_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  });

  // Reconnecting a source, or dropping its folder again, may have cleared the way.
  $effect(() => {
    void app.library.state;
    untrack(
      () => shown?.subject.kind === 'shut' && shown.subject.obstacle !== 'gone' && attempts++,
    );
  });

  function allow(): void {
    if (row) fileOf(row, app, 'ask').then(() => attempts++, notices.unexpected);
  }
</script>

<aside aria-label={language.words.views.preview}>
  {#if row}
    {const ready = $derived(shown?.identity === identity ? shown : undefined)}
    <PreviewHead {app} {row} subject={ready?.subject} />
    <div class="body">
      {#if row.lines}
        <Lazy load={() => import('../content-search/MatchingLines.svelte')} {app} />
      {:else if ready}
        <SubjectView {app} row={ready.row} subject={ready.subject} onallow={allow} />
      {/if}
    </div>
    <PreviewFooter {app} {row} isText={ready?.subject.kind === 'text'} />
  {:else}
    <p class="quiet">{PREVIEW_WORDS[language.code].nothing}</p>
  {/if}
</aside>

<style>
  aside {
    display: flex;
    flex: none;
    flex-direction: column;
    width: clamp(300px, 36%, 720px);
    border-left: 1px solid var(--line);
    contain: strict;
  }

  .body {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  p {
    margin: auto;
  }

  @media (width < 760px) {
    aside {
      width: auto;
      height: 50%;
      border-top: 1px solid var(--strong-line);
      border-left: 0;
    }
  }
</style>
