<script lang="ts">
  import { familyOf } from '../../query/families.ts';
  import type { Row } from '../../workers/surface.ts';
  import { extensionOf, folderEnd } from '../entries/names.ts';
  import { language } from '../language/language.svelte.ts';
  import { CURSOR_ROW_PREFIX } from '../shell/keys.ts';
  import { defused, markedText } from './marked-text.ts';
  import Marked from './Marked.svelte';
  import './type-icons.css';

  interface Props {
    row: Row;
    index: number;
    selected: boolean;
    atCursor: boolean;
  }

  const { row, index, selected, atCursor }: Props = $props();
  const extension = $derived(extensionOf(row.name));
  const icon = $derived(row.isFolder ? 'folder' : (familyOf(extension) ?? 'file'));
  const type = $derived(
    row.isFolder
      ? language.words.results.folder
      : defused(extension).toUpperCase() || language.words.results.file,
  );
  const name = $derived(
    markedText(row.path, row.highlights, row.path.length - row.name.length, row.path.length),
  );
  const folder = $derived(markedText(row.path, row.highlights, 0, folderEnd(row)));
</script>

<div
  class="columns"
  id={atCursor ? CURSOR_ROW_PREFIX + index : undefined}
  role="row"
  aria-rowindex={index + 1}
  aria-selected={selected}
  data-path={row.path}
  title={defused(row.path)}
>
  <div role="gridcell" class="name" data-icon={icon}><Marked text={name} /></div>
  <div role="gridcell" class="path"><Marked text={folder} /></div>
  <div role="gridcell" class="size">{language.formats.size(row.size)}</div>
  <div role="gridcell" class="modified">{language.formats.date(row.modified)}</div>
  <div role="gridcell" class="type">{type}</div>
</div>

<style>
  [role='row'] {
    height: var(--row-height);
    line-height: var(--row-height);
    color: var(--quiet);
    contain: strict;
  }

  [role='row']:hover {
    background: var(--hover);
  }

  [role='row'][aria-selected='true'] {
    background: var(--selected);
  }

  [role='row'][id] {
    outline: 1px solid var(--cursor-line, transparent);
    outline-offset: -1px;
  }

  [role='gridcell'] {
    padding: 0 8px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: pre;
  }

  .name {
    position: relative;
    padding-left: 32px;
    color: var(--text);
  }

  .size,
  .modified,
  .type {
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }

  .size {
    padding-right: 12px;
    text-align: right;
  }
</style>
