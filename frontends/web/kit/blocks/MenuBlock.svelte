<script lang="ts">
  import type { MenuBlock } from '$generated/views';

  import MenuLink from '../controls/MenuLink.svelte';
  import { getScreen } from '../screen.svelte';
  import { shape } from '../shape.svelte';

  const { view }: { view: MenuBlock } = $props();
  const screen = getScreen();
</script>

<div class={['menu', { shown: screen.layer.shown }]}>
  {#each view.links as control, index (control.key)}
    <div style:--index={index}>
      <MenuLink {control} size={view.small ? shape.length('headlineSize') : undefined} />
    </div>
  {/each}
</div>

<style>
  .menu {
    display: grid;
    gap: var(--tight);
    margin-left: calc(-1 * var(--gap));
  }
  :global(.compact) .menu {
    gap: 0;
  }
  .menu > div {
    display: grid;
  }
  /* The links sweep in one after another. */
  .shown > div {
    animation: sweep var(--page) var(--ease) calc(var(--index) * var(--stagger)) backwards;
  }
  @keyframes sweep {
    from {
      translate: calc(2 * var(--target)) 0;
    }
  }
</style>
