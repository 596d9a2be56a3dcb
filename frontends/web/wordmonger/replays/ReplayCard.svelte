<!-- One replay: its result, and what can be done with it. -->
<script lang="ts">
  import { type ReplayCard, ReplayCardKind } from '$generated/views';
  import Figure from '$kit/blocks/Figure.svelte';
  import Buttons from '$kit/controls/Buttons.svelte';

  import { reveal } from '../reveal';

  const { view }: { view: ReplayCard } = $props();
  const kind = $derived(view.kind);
  const edges = {
    [ReplayCardKind.LastRun]: 'var(--accent)',
    [ReplayCardKind.Checking]: 'var(--amber)',
    [ReplayCardKind.Passed]: 'var(--green)',
    [ReplayCardKind.Refused]: 'var(--amber)',
  };
</script>

<div
  class="card"
  data-key={view.key}
  style:--edge={edges[kind]}
  {@attach (card: Element) => (kind === ReplayCardKind.LastRun ? undefined : reveal(card))}
>
  {#if view.score}
    <div class="figures">
      <div data-key="{view.key}Score"><Figure name={view.score.name} value={view.score.value} /></div>
      {#if view.time}
        <Figure name={view.time.name} value={view.time.value} />
      {/if}
    </div>
  {/if}
  {#if view.status}
    <p class={['paragraph', { warning: kind !== ReplayCardKind.Checking }]} data-key="replayStatus">
      {view.status}
    </p>
  {/if}
  <Buttons of={view.buttons} />
</div>

<style>
  .card {
    gap: var(--gap);
  }
  .figures {
    display: grid;
    grid-template-columns: 2fr 1fr;
    gap: var(--gap);
  }
  .warning {
    color: var(--amber);
  }
</style>
