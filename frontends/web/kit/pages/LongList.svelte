<!-- A list of any length, whose rows are asked for as they come into sight. It fills the rest of a flex column. -->
<script lang="ts">
  import type { LongList } from '$generated/views';
  import { app } from '$host/app.svelte';

  import Drawn from '../Drawn.svelte';
  import { controlsIn, giveFocus } from '../focus';
  import { scrolling } from './scrolling';

  interface Props {
    view: LongList;
    maximumWidth?: string;
    inset?: string;
  }

  const { view, maximumWidth = 'var(--column-width)', inset = 'var(--margin)' }: Props = $props();

  /** Browsers cannot scroll much further than this many pixels. */
  const tallest = 8e6;
  /** New rows are asked for when fewer than these are left on one side. */
  const spareRows = 20;

  let scroller: HTMLElement | undefined;
  let list: HTMLElement;
  let rowHeight = $state(56);
  /** A row in sight, and where it was before the rows changed. */
  let anchor: { row: Element; top: number } | undefined;

  const first = $derived(view.rows[0]?.key ?? 0);
  const after = $derived(view.count - first - view.rows.length);
  const absentHeight = $derived(Math.min(rowHeight, tallest / Math.max(1, view.count)));

  function rowInSight(): Element | undefined {
    const { top, bottom } = scroller?.getBoundingClientRect() ?? new DOMRect();
    return [...list.children].find((row) => {
      const bounds = row.getBoundingClientRect();
      return bounds.bottom > top && bounds.top < bottom;
    });
  }

  function askForRows(): void {
    const row = rowInSight();
    const place = row ? [...list.children].indexOf(row) : -1;
    if (!row) {
      const share = (scroller?.scrollTop ?? 0) / (scroller?.scrollHeight ?? 1);
      app.choose(view.key, Math.min(view.count - 1, Math.floor(share * view.count)));
    } else if (
      (first > 0 && place < spareRows / 2) ||
      (after > 0 && view.rows.length - place < 1.5 * spareRows)
    ) {
      app.choose(view.key, first + place);
    }
  }

  $effect.pre(() => {
    const row = first >= 0 && scroller ? rowInSight() : undefined;
    anchor = row && { row, top: row.getBoundingClientRect().top };
  });
  $effect(() => {
    if (first >= 0 && scroller && anchor?.row.isConnected) {
      scroller.scrollBy(0, anchor.row.getBoundingClientRect().top - anchor.top);
    }
  });

  function measure(element: HTMLElement): void {
    const second = element.children[1];
    if (second instanceof HTMLElement && second.offsetHeight > 0) {
      rowHeight = second.offsetTop - (element.firstElementChild as HTMLElement).offsetTop;
    }
  }

  /** The arrows go from row to row, and Tab leaves the list. */
  function onkeydown(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    const row = target.closest('[aria-posinset]');
    let next: HTMLElement | undefined;
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      next = controlsIn(
        (event.key === 'ArrowDown' ? row?.nextElementSibling : row?.previousElementSibling) ?? null,
      )[0];
    } else if (event.key === 'Tab') {
      const stops = controlsIn(list.closest('[data-topmost]')).filter(
        (stop) => !list.contains(stop) || row?.contains(stop),
      );
      next = stops.at((stops.indexOf(target) + (event.shiftKey ? -1 : 1)) % stops.length);
    }
    if (next) {
      event.preventDefault();
      giveFocus(next);
    }
  }
</script>

<div
  class="scroller"
  bind:this={scroller}
  style:padding-inline={inset}
  onscroll={askForRows}
  {@attach scrolling}
>
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
  <ul
    class="column"
    bind:this={list}
    aria-label={view.label}
    data-key={view.key}
    style:max-width={maximumWidth}
    style:padding-top="{first * absentHeight}px"
    style:padding-bottom="calc({after * absentHeight}px + var(--margin))"
    {onkeydown}
    {@attach measure}
  >
    {#each view.rows as row (row.key)}
      <li aria-posinset={row.key + 1} aria-setsize={view.count}><Drawn view={row.content} /></li>
    {/each}
  </ul>
</div>

<style>
  .scroller {
    flex: 1 1 0;
    min-height: calc(2 * var(--target));
    overflow-anchor: none;
  }
  ul {
    margin-inline: auto;
  }
  li {
    display: grid;
  }
</style>
