<!-- The root of a dialog's drawing: a panel with a title, a message, a column of its children and buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { Control } from '$generated/views';

  import Buttons from '../controls/Buttons.svelte';
  import Fit from '../Fit.svelte';
  import { getScreen } from '../screen.svelte';
  import { speech } from '../speech.svelte';
  import Scroller from './Scroller.svelte';

  interface Props {
    title: string;
    message?: string;
    buttons: readonly Control[];
    /** Sits at the foot of a tall window, or the side of a wide one, to leave a board in view. */
    aside?: boolean;
    children?: Snippet;
  }

  const { title, message = '', buttons, aside = false, children }: Props = $props();
  const screen = getScreen();
  const shown = $derived(screen.layer.shown);
  let panel: HTMLElement;

  $effect(() => {
    if (shown) {
      speech.readOut(panel);
    }
  });
</script>

<div class={['scrim cover', { aside }]}>
  <div class="panel" role="dialog" aria-modal="true" aria-label={title} bind:this={panel}>
    <h1 class="heading"><Fit text={title} /></h1>
    <Scroller inset="var(--inset)" bottomInset="0">
      {#if message}
        <p class="paragraph">{message}</p>
      {/if}
      {@render children?.()}
    </Scroller>
    {#if buttons.length > 0}
      <div class="buttons"><Buttons of={buttons} /></div>
    {/if}
  </div>
</div>

<style>
  .scrim {
    --inset: calc(24 * var(--dp));
    display: flex;
    align-items: center;
    justify-content: center;
    padding: var(--margin);
    background: var(--scrim);
    animation: appear var(--move) var(--ease);
  }
  :global(.compact) .scrim {
    --inset: calc(12 * var(--dp));
  }
  .aside {
    align-items: end;
    background: var(--shadow);
  }
  :global(.wide) .aside {
    align-items: center;
    justify-content: end;
    padding-right: var(--section);
  }
  .panel {
    display: flex;
    flex: 0 1 var(--dialog-width);
    flex-direction: column;
    gap: var(--gap);
    max-height: 100%;
    padding-block: calc(var(--inset) - var(--tight)) var(--inset);
    border-top: var(--tight) solid var(--accent);
    background: var(--panel);
  }
  h1 {
    padding-inline: var(--inset);
    font-size: calc(34 * var(--dp));
  }
  :global(.compact) h1 {
    font-size: calc(24 * var(--dp));
  }
  .buttons {
    padding: var(--gap) var(--inset) 0;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
