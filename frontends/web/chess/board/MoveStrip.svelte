<!-- Every move on one line that follows the one on the board, and can be dragged. -->
<script lang="ts">
  import type { MoveHistory } from '$generated/views';
  import { measure } from '$kit/measure';

  import ListedMove from './ListedMove.svelte';

  const { view }: { view: MoveHistory } = $props();
  const shownPly = $derived(view.shownPly);
  const shownPair = $derived(view.shownPair);
  /** A glyph or a verdict widens the move. */
  const shownText = $derived(JSON.stringify(view.pairs[shownPair]));
  let strip: HTMLElement;
  let width = $state(0);
  let before = $state(false);
  let after = $state(false);

  function findEnds({ scrollLeft, clientWidth, scrollWidth }: Element): void {
    before = scrollLeft > 1;
    after = scrollLeft + clientWidth < scrollWidth - 1;
  }

  $effect(() => {
    const pair = strip.children[shownPair];
    if (shownPly >= 0 && shownText && pair instanceof HTMLElement) {
      strip.scrollTo(pair.offsetLeft + (pair.offsetWidth - width) / 2, 0);
    }
    findEnds(strip);
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<ol
  class={{ before, after }}
  bind:this={strip}
  {@attach measure((box) => (width = box.clientWidth))}
  tabindex={before || after ? 0 : undefined}
  aria-label={view.label}
  data-key="moveStrip"
  onscroll={(event) => findEnds(event.currentTarget)}
>
  {#each view.pairs as pair (pair.key)}
    <li>
      <span>{pair.leadIn}</span>
      <ListedMove view={pair.white} history={view} />
      <ListedMove view={pair.black} history={view} />
    </li>
  {/each}
</ol>

<style>
  ol {
    --left: 0px;
    --right: 0px;
    position: relative;
    display: flex;
    flex: none;
    gap: calc(10 * var(--dp));
    overflow: auto hidden;
    overscroll-behavior: contain;
    color: var(--secondary-text);
    font-size: calc(14 * var(--dp));
    scrollbar-width: none;
    white-space: nowrap;
    mask: linear-gradient(
      to right,
      transparent,
      var(--ink) var(--left),
      var(--ink) calc(100% - var(--right)),
      transparent
    );
  }
  :global(.compact) ol {
    font-size: calc(12 * var(--dp));
  }
  .before {
    --left: var(--section);
  }
  .after {
    --right: var(--section);
  }
  li {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--tight);
  }
  li > :global(button) {
    align-self: stretch;
    color: var(--grade, inherit);
  }
  li > :global([aria-current]) {
    color: var(--grade, var(--text));
    font-weight: 700;
  }
  li > :global(button[aria-current]) {
    text-decoration: underline;
  }
</style>
