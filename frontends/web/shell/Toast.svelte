<!-- A message at the top that leaves by itself, or at a touch. The application has it spoken apart. -->
<script lang="ts">
  import { fade } from 'svelte/transition';

  import { app } from '$host/app.svelte';
  import { shape } from '$kit/shape.svelte';

  let text = $state('');
  let timer: ReturnType<typeof setTimeout> | undefined;

  $effect(() =>
    app.onEffect((effect) => {
      if (effect.$type === 'Notice') {
        text = effect.text;
        clearTimeout(timer);
        timer = setTimeout(() => (text = ''), effect.milliseconds);
      }
    }),
  );
</script>

{#if text}
  <div
    class="card"
    role="presentation"
    data-key="notice"
    onclick={() => (text = '')}
    transition:fade={{ duration: shape.motion('move') }}
  >
    <p class="paragraph">{text}</p>
  </div>
{/if}

<style>
  .card {
    --edge: var(--amber);
    position: absolute;
    inset: var(--margin) var(--margin) auto;
    max-width: var(--dialog-width);
    margin-inline: auto;
    background: var(--raised);
  }
  p {
    color: var(--text);
  }
</style>
