<!-- One move of a list or a strip, which style it by `ply` and `aria-current`. The step keys reach it, not Tab. -->
<script lang="ts">
  import { type ListedMove, MoveGrade, type MoveHistory } from '$generated/views';
  import { app } from '$host/app.svelte';

  import { gradeColor } from './grades';

  const { view, history }: { view: ListedMove; history: MoveHistory } = $props();
  const shared = $derived({
    class: ['ply', { graded: view.grade !== MoveGrade.Sound }],
    'aria-current': (view.text !== '' && view.ply === history.shownPly) || undefined,
  });
</script>

{#if view.text !== ''}
  <button
    type="button"
    tabindex="-1"
    style:--grade={gradeColor(view.grade)}
    onclick={() => app.choose(history.key, view.ply)}
    {...shared}
  >
    {view.text}
  </button>
{:else}
  <span {...shared}>{view.text}</span>
{/if}

<style>
  button {
    cursor: pointer;
  }
</style>
