<!--
  What every button shares. With a `control`, it takes its name and state from that, and tells the application when it
  is pressed. A parent styles it through `class`, with `:global`.
-->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  import type { Control } from '$generated/views';
  import { app } from '$host/app.svelte';

  import { takeFocus } from '../focus';
  import { labelOf } from './label';

  interface Props extends HTMLButtonAttributes {
    control?: Control;
    fill?: string;
  }

  const { control, fill, children, class: classes, ...rest }: Props = $props();
  const focused = $derived(control?.focused ?? false);
  /** A name that is not all the text in sight. */
  const ownName = $derived(control && (control.spoken || (control.detail && labelOf(control))));
</script>

<button
  type="button"
  class={['pressable', classes]}
  style:background-color={fill}
  data-key={control?.key}
  disabled={control ? !control.enabled : false}
  aria-label={control && !ownName ? labelOf(control) : undefined}
  {...{ 'aria-description': control?.detail || undefined }}
  onclick={() => control && app.press(control.key)}
  {...rest}
  {@attach focused && takeFocus}
>
  {#if ownName}
    <span class="unseen">{ownName}</span>
    <span class="face" aria-hidden="true">{@render children?.()}</span>
  {:else}
    {@render children?.()}
  {/if}
</button>

<style>
  /* With no specificity, so that a parent's rules win. */
  :global(:where(button.pressable)) {
    position: relative;
    display: block;
    min-width: var(--target);
    min-height: var(--target);
    cursor: pointer;
    scroll-margin: var(--section);
    transition: scale var(--quick) var(--ease);
  }
  .face {
    display: contents;
  }
  button:active:enabled {
    background-image: linear-gradient(var(--hover), var(--hover));
    scale: 0.98;
  }
  @media (hover: hover) {
    button:hover:enabled {
      background-image: linear-gradient(var(--hover), var(--hover));
    }
  }
  button:disabled {
    cursor: default;
    opacity: 0.4;
  }
</style>
