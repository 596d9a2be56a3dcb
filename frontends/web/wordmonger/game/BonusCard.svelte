<!-- The bonus word and its meaning, or how long until the next. With no room for the meaning, a press asks for it. -->
<script lang="ts">
  import type { BonusCard } from '$generated/views';
  import { app } from '$host/app.svelte';
  import { shape } from '$kit/shape.svelte';

  import SlidingText from './SlidingText.svelte';

  /** Without `onused` it cannot be pressed. */
  const { view, onused }: { view: BonusCard; onused?: () => void } = $props();
  const word = $derived(view.word);

  function explain(): void {
    app.press(view.key);
    onused?.();
  }
</script>

<div class={['card', { waiting: !word }]} role="group" aria-label={view.spoken} data-key={view.key}>
  <div class="name">
    <span class="caption">{shape.compact ? view.shortCaption : view.caption}</span>
    <span class="word" data-key="bonusWord"><SlidingText text={word} /></span>
  </div>
  <p class="caption">{word && !shape.compact ? view.meaning : view.timing}</p>
  {#if word && onused}
    <button
      type="button"
      class="cover"
      aria-label={word}
      {...{ 'aria-description': view.meaning }}
      onclick={explain}
    ></button>
  {/if}
</div>

<style>
  .card {
    --edge: var(--amber);
    position: relative;
    flex-direction: row;
    align-items: center;
    gap: var(--margin);
    height: calc(60 * var(--dp));
    padding-block: 0;
    contain: size layout;
  }
  .waiting {
    --edge: var(--line);
  }
  .name {
    display: flex;
    flex: none;
    flex-direction: column;
  }
  .name .caption {
    font-weight: 600;
  }
  .card:not(.waiting) .name .caption {
    color: var(--amber);
  }
  .word {
    font-size: calc(18 * var(--dp));
    font-weight: 700;
    letter-spacing: 0.15em;
    line-height: 1.25;
    text-transform: uppercase;
  }
  p {
    display: -webkit-box;
    flex: 1;
    overflow: hidden;
    line-height: 1.22;
    text-align: end;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  button {
    width: 100%;
    cursor: pointer;
  }
  :global(.wide) .card {
    height: calc(80 * var(--dp));
  }
  :global(.wide) .word {
    font-size: calc(26 * var(--dp));
  }
  :global(:root.compact) .card {
    gap: var(--gap);
    height: calc(24 * var(--dp));
    padding: 0 var(--gap);
  }
  :global(.compact) .name {
    flex-direction: row;
    align-items: center;
    gap: var(--gap);
  }
  :global(:root.compact) .word {
    font-size: calc(13 * var(--dp));
  }
  :global(.compact) p {
    white-space: nowrap;
  }
</style>
