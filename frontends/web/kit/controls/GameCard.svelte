<!-- A game's block in the launcher: its children are the picture, under its name and what is in progress. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { Control } from '$generated/views';

  import Fit from '../Fit.svelte';
  import Pressable from './Pressable.svelte';

  interface Props {
    control: Control;
    fill: string;
    statusColor?: string;
    children: Snippet;
  }

  const { control, fill, statusColor, children }: Props = $props();
</script>

<!-- Letters in the picture are no part of its name. -->
<Pressable {control} {fill}>
  <span class="face cover">
    <span class="cover" aria-hidden="true">{@render children()}</span>
    <span class="words">
      <span class="heading"><Fit text={control.label} /></span>
      <span class="status elided" style:color={statusColor}>{control.detail}</span>
    </span>
  </span>
</Pressable>

<style>
  /* The picture can use --inset, and the card's size in cqw and cqh. */
  .face {
    --inset: min(5.5cqw, 8cqh);
    container-type: size;
    overflow: hidden;
  }
  /* Over the picture, which would hide the button's own ring. */
  :global(.keyboard :focus) .face::after {
    content: '';
    position: absolute;
    inset: 0;
    border: var(--hairline) solid var(--text);
    box-shadow: inset 0 0 0 var(--hairline) var(--ground);
  }
  .words {
    position: absolute;
    inset: auto var(--inset) var(--inset);
    display: grid;
  }
  .heading {
    font-size: calc(40 * var(--dp));
  }
  .status {
    font-size: calc(14 * var(--dp));
    font-weight: 600;
  }
  :global(.wide) .heading {
    font-size: calc(56 * var(--dp));
  }
  :global(.wide) .status {
    font-size: calc(18 * var(--dp));
  }
  :global(.compact) .heading {
    font-size: calc(28 * var(--dp));
  }
  :global(.compact) .status {
    font-size: calc(12 * var(--dp));
  }
</style>
