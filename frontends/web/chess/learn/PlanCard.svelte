<!-- A list to tick off, in front of the castle. -->
<script lang="ts">
  import { type PlanCard, TaskState } from '$generated/views';
  import Button from '$kit/controls/Button.svelte';
  import { shape } from '$kit/shape.svelte';

  import Castle from '../menu/Castle.svelte';
  import TickBox from './TickBox.svelte';

  const { view }: { view: PlanCard } = $props();
</script>

<section>
  <Castle height="{shape.dp(shape.compact ? 96 : 164)}px" />
  <h2>{view.title}</h2>
  <ul>
    {#each view.items as item, place (place)}
      <li class={{ next: item.state === TaskState.Next }}>
        <TickBox state={item.state} />
        <span class="unseen">{item.spoken}</span>
        <span aria-hidden="true">{item.text}</span>
      </li>
    {/each}
  </ul>
  <div class="onward"><Button control={view.onward} /></div>
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    padding: calc(12 * var(--dp)) var(--margin);
    overflow: clip;
    background: var(--night);
  }
  h2,
  ul,
  .onward {
    position: relative;
    margin-right: calc(96 * var(--dp));
  }
  :global(.compact) :is(h2, ul, .onward) {
    margin-right: calc(60 * var(--dp));
  }
  h2 {
    font-size: var(--lead-size);
    font-weight: 300;
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--gap);
    padding-block: var(--hairline);
    color: var(--secondary-text);
    font-size: calc(14 * var(--dp));
  }
  :global(.compact) li {
    font-size: calc(12 * var(--dp));
  }
  .next {
    color: var(--text);
  }
  .onward {
    display: grid;
    max-width: calc(190 * var(--dp));
  }
</style>
