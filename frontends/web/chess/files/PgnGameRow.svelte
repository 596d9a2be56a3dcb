<!-- One game of a list: who played and how it ended, or where and why it cannot be read. -->
<script lang="ts">
  import type { PgnGameRow } from '$generated/views';
  import Art from '$kit/Art.svelte';
  import Pressable from '$kit/controls/Pressable.svelte';

  const { view }: { view: PgnGameRow } = $props();
</script>

<Pressable control={view.control} fill="var(--panel)">
  <span class="row">
    {#if view.selectable}
      <span class={['box', { ticked: view.control.chosen }]}>
        {#if view.control.chosen}<Art name="icons/check" />{/if}
      </span>
    {:else if view.number}
      <span class="number caption">{view.number}</span>
    {/if}
    <span class="lines">
      <span>{view.control.label}</span>
      <span class={['caption', { fault: view.faulty }]}>{view.control.detail}</span>
    </span>
    <span class="result">{view.result}</span>
  </span>
</Pressable>

<style>
  .row {
    display: flex;
    align-items: center;
    gap: var(--gap);
    padding: calc(10 * var(--dp));
  }
  :global(.compact) .row {
    padding: var(--gap);
  }
  .row > * {
    flex: none;
  }

  .number {
    min-width: var(--margin);
  }

  .box {
    width: var(--icon);
    height: var(--icon);
    border: var(--hairline) solid var(--secondary-text);
  }

  .ticked {
    border-color: var(--accent);
  }

  .row > .lines {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }
  .fault {
    color: var(--rose);
  }
  .result {
    color: var(--accent);
    font-weight: 600;
  }
</style>
