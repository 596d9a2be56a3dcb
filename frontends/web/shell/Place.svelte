<!-- One page or dialog of the stack. A new page sweeps in from the right as the old one fades. -->
<script lang="ts">
  import { fly } from 'svelte/transition';

  import type { AnyView, Layer } from '$generated/views';
  import { app } from '$host/app.svelte';
  import Drawn from '$kit/Drawn.svelte';
  import { settleFocus, whenDrawn } from '$kit/focus';
  import { setScreen } from '$kit/screen.svelte';
  import { shape } from '$kit/shape.svelte';

  const { layer, sweeps = false }: { layer: Layer; sweeps?: boolean } = $props();
  let lastFocused: HTMLElement | undefined;
  let lastView: AnyView | null | undefined;
  // A page that has closed keeps its view while it fades.
  const view = $derived.by(() => {
    lastView = app.screens.get(layer.key) ?? lastView;
    return lastView;
  });
  const top = $derived(layer.top && app.screens.has(layer.key));

  setScreen({
    get layer() {
      return layer;
    },
  });
  $effect(() => {
    if (top && view) {
      // After any control that asks for the keyboard has had it.
      queueMicrotask(() => whenDrawn(() => settleFocus(lastFocused)));
    }
  });
</script>

<div
  class={['cover', { sweeps, covered: !layer.shown }]}
  inert={!top}
  data-topmost={top ? '' : undefined}
  onfocusin={(event) => (lastFocused = event.target as HTMLElement)}
  in:fly={{ x: shape.dp(96), duration: sweeps ? shape.motion('page') : 0 }}
  out:fly={{ x: shape.dp(96), duration: sweeps ? shape.motion('quick') : 0 }}
>
  <Drawn {view} />
</div>

<style>
  .cover {
    isolation: isolate;
  }
  .covered {
    visibility: hidden;
  }
  .sweeps {
    transition:
      translate var(--page) var(--ease),
      opacity var(--move) ease-in;
  }
  .sweeps.covered {
    opacity: 0;
    translate: calc(-96 * var(--dp)) 0;
    transition:
      translate var(--move) var(--ease),
      opacity var(--quick) var(--ease),
      visibility var(--quick);
  }
</style>
