<!-- Tiles are the list's own rows under another style. This lays a picture on each that has one. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { App } from '../app.ts';
  import { RESULTS_ID } from '../shell/keys.ts';
  import { Pictures } from './pictures.ts';
  import './tiles.css';

  const { app }: { app: App } = $props();
  const pictures = untrack(() => new Pictures(app, paint));
  const painted = new WeakMap<Element, ImageBitmap | undefined>();

  function tiles(): NodeListOf<Element> {
    return document.querySelectorAll(`#${RESULTS_ID} [role=row]`);
  }

  function lay(tile: Element, picture: ImageBitmap | undefined): void {
    if (painted.get(tile) === picture) return;
    painted.set(tile, picture);
    tile.querySelector('canvas')?.remove();
    if (!picture) return;
    const { width, height } = picture;
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    canvas.ariaHidden = 'true';
    canvas.getContext('2d')?.drawImage(picture, 0, 0);
    tile.append(canvas);
  }

  function paint(): void {
    const { rows } = app.search.shown;
    tiles().forEach((tile, slot) => lay(tile, rows[slot] && pictures.of(rows[slot])));
  }

  $effect(() => {
    const { rows } = app.search.shown;
    void app.library.state;
    untrack(() => pictures.want(rows));
    // After the list has written its rows, and before the frame is drawn.
    queueMicrotask(paint);
  });

  onMount(() => () => {
    pictures.want([]);
    tiles().forEach((tile) => lay(tile, undefined));
  });
</script>
