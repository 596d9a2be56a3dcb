<!-- One of the castle's nine: its portrait, over its rating and, if there is room, its name. -->
<script lang="ts">
  import type { PortraitChoice } from '$generated/views';
  import { art } from '$kit/art';
  import Art from '$kit/Art.svelte';
  import Pressable from '$kit/controls/Pressable.svelte';
  import Fit from '$kit/Fit.svelte';

  const { view, named }: { view: PortraitChoice; named: boolean } = $props();
  const chosen = $derived(view.control.chosen);
</script>

<Pressable
  control={{ ...view.control, spoken: view.control.label }}
  role="radio"
  aria-checked={chosen}
  fill={chosen ? 'var(--accent)' : 'var(--raised)'}
>
  <span class={['portrait', { chosen, named }]}>
    <img src={art(view.control.icon)} alt="" draggable="false" />
    {#if view.trophy}
      <span class="trophy"><Art name={view.trophy} /></span>
    {/if}
    <span class="strip">
      {#if named}
        <Fit text={view.control.label} />
      {/if}
      <span>{view.rating}</span>
    </span>
  </span>
</Pressable>

<style>
  .portrait {
    --strip: calc(22 * var(--dp));
    display: block;
    font-size: calc(12 * var(--dp));
  }
  :global(.compact) .portrait {
    --strip: calc(16 * var(--dp));
    font-size: calc(11 * var(--dp));
  }
  img {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    object-fit: cover;
    pointer-events: none;
  }
  .named img {
    aspect-ratio: 4 / 3;
  }
  .chosen {
    color: var(--ink);
  }
  .chosen img {
    padding: calc(3 * var(--dp));
    padding-bottom: 0;
  }
  /* The portrait would hide the button's own ring. */
  :global(:root.keyboard :focus) img {
    clip-path: inset(var(--tight) var(--tight) 0);
  }
  .trophy {
    position: absolute;
    inset: 0 auto auto 0;
    width: var(--strip);
    height: var(--strip);
    padding: var(--hairline);
    background: var(--backing);
  }
  .strip {
    display: grid;
    align-items: center;
    justify-content: center;
    gap: var(--hairline);
    height: var(--strip);
    padding-inline: var(--tight);
  }
  .named .strip {
    grid-template-columns: 1fr auto;
  }
</style>
