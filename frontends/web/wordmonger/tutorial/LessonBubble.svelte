<!-- What the tutorial says, in a bubble. -->
<script lang="ts">
  import type { TutorialLesson } from '$generated/views';
  import Button from '$kit/controls/Button.svelte';
  import Fit from '$kit/Fit.svelte';
  import { shape } from '$kit/shape.svelte';
  import { speech } from '$kit/speech.svelte';

  const { view }: { view: TutorialLesson } = $props();
  const headline = $derived(view.headline);
  const last = $derived(!view.hasGesture);
  let bubble: HTMLElement;

  $effect(() => {
    if (headline) {
      speech.readOut(bubble);
    }
  });
</script>

<div class={['bubble', { last }]} bind:this={bubble}>
  <h2 class="heading" data-key="lesson"><Fit text={headline} /></h2>
  <p class="paragraph" data-key="advice">{shape.keyboardInUse ? view.keyAdvice : view.advice}</p>
  <Button control={{ ...view.leave, focused: last }} />
</div>

<style>
  .bubble {
    position: relative;
    display: grid;
    flex: none;
    gap: var(--tight);
    width: min(var(--dialog-width), 100% - 2 * var(--gap));
    padding: calc(14 * var(--dp));
    border: var(--hairline) solid var(--rose);
    background: var(--panel);
  }
  h2 {
    font-size: calc(28 * var(--dp));
  }
  p {
    color: var(--text);
  }
  .bubble > :global(button) {
    justify-self: end;
    margin-top: var(--tight);
    padding-inline: var(--gap);
    pointer-events: auto;
  }
  .last > :global(button) {
    justify-self: stretch;
  }
  :global(.compact) .bubble {
    gap: var(--hairline);
    padding: calc(6 * var(--dp));
  }
  :global(.compact) h2 {
    font-size: calc(18 * var(--dp));
  }
  :global(.compact) p {
    font-size: calc(13 * var(--dp));
    line-height: 1.3;
  }
</style>
