<!-- Shows one sheet at a time, turned by a swipe, the buttons below or the arrow keys. It fills a flex column. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { PageTurner } from '$generated/views';
  import { app } from '$host/app.svelte';

  import IconButton from '../controls/IconButton.svelte';
  import { getScreen } from '../screen.svelte';
  import { shape } from '../shape.svelte';
  import { speech } from '../speech.svelte';

  /** `sheet` draws the sheet with this number, in a flex column. */
  const { turner, sheet }: { turner: PageTurner; sheet: Snippet<[number]> } = $props();
  const screen = getScreen();
  const page = $derived(turner.page);
  const top = $derived(screen.layer.top);
  let track: HTMLElement;
  let swipe = $state<{ from: number; distance: number }>();

  $effect(() => {
    const shown = track.children[page];
    if (top && shown) {
      speech.readOut(shown);
    }
  });

  function turn(by: number): void {
    app.choose(turner.key, page + by);
    app.send({ $type: 'Scroll' });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (top && (event.key === 'ArrowLeft' || event.key === 'ArrowRight') && !event.altKey) {
      event.preventDefault();
      turn(event.key === 'ArrowLeft' ? -1 : 1);
    }
  }

  function follow(event: PointerEvent): void {
    if (swipe && event.buttons !== 0) {
      const distance = event.clientX - swipe.from;
      swipe.distance = Math.max(
        page < turner.count - 1 ? -Infinity : 0,
        Math.min(page > 0 ? Infinity : 0, distance),
      );
    }
  }

  function release(): void {
    if (swipe && Math.abs(swipe.distance) > shape.length('target')) {
      turn(-Math.sign(swipe.distance));
    }
    swipe = undefined;
  }
</script>

<svelte:document
  {onkeydown}
  onpointermove={follow}
  onpointerup={release}
  onpointercancel={() => (swipe = undefined)}
/>

<div
  class="sheets"
  role="presentation"
  onpointerdown={(event) => (swipe = { from: event.clientX, distance: 0 })}
>
  <div
    class={['track cover', { held: swipe }]}
    bind:this={track}
    style:translate="calc({-100 * page}% + {swipe?.distance ?? 0}px)"
  >
    {#each { length: turner.count }, index (index)}
      <div class="sheet" inert={index !== page}>{@render sheet(index)}</div>
    {/each}
  </div>
</div>
<div class="turner">
  <IconButton control={turner.previous} fill="var(--raised)" />
  <div class="dots" role="img" aria-label={turner.spoken}>
    {#each { length: turner.count }, index (index)}
      <span class={{ current: index === page }}></span>
    {/each}
  </div>
  <IconButton control={turner.next} fill="var(--raised)" />
</div>

<style>
  .sheets {
    position: relative;
    flex: 1;
    overflow: clip;
  }
  .sheets,
  .sheets :global(.scroller) {
    touch-action: pan-y pinch-zoom;
  }
  .track {
    display: flex;
  }
  .track:not(.held) {
    transition: translate var(--page) var(--ease);
  }
  .sheet {
    display: flex;
    flex: 0 0 100%;
    flex-direction: column;
  }
  .turner {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-self: center;
    width: min(var(--column-width), 100% - 2 * var(--margin));
    margin-block: var(--gap) var(--margin);
  }
  .dots {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--gap);
  }
  .dots span {
    width: var(--gap);
    height: var(--gap);
    background: var(--line);
    transition: width var(--move) var(--ease);
  }
  .dots .current {
    width: calc(3 * var(--gap));
    background: var(--accent);
  }
</style>
