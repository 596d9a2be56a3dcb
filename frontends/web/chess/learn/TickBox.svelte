<script lang="ts">
  import { TaskState } from '$generated/views';
  import Art from '$kit/Art.svelte';

  const { state }: { state: TaskState } = $props();
</script>

<span class={{ done: state === TaskState.Done, next: state === TaskState.Next }}>
  {#if state === TaskState.Done}<Art name="icons/check" />{/if}
</span>

<style>
  span {
    flex: none;
    width: calc(18 * var(--dp));
    height: calc(18 * var(--dp));
    border: var(--hairline) solid var(--even-share);
  }
  .next {
    border-color: var(--accent);
  }
  .done {
    border-color: var(--lessons);
    background: var(--lessons);
  }
</style>
