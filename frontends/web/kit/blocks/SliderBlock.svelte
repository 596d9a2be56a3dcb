<script lang="ts">
  import type { SliderBlock } from '$generated/views';
  import { app } from '$host/app.svelte';

  const { view }: { view: SliderBlock } = $props();
  let input: HTMLInputElement;

  $effect(() => {
    // Until the application has caught up, the thumb stays under the finger.
    if (app.upToDate || document.activeElement !== input) {
      input.valueAsNumber = view.value;
    }
  });

  function move(): void {
    app.choose(view.key, input.valueAsNumber);
    app.send({ $type: 'Scroll' });
  }
</script>

<label>
  <span class="elided">{view.label}</span>
  <span class="caption" aria-hidden="true">{view.shown}</span>
  <input
    bind:this={input}
    type="range"
    data-key={view.key}
    max={view.highest}
    step={view.step}
    aria-valuetext={view.shown}
    style:--share="{(100 * view.value) / view.highest}%"
    oninput={move}
  />
</label>

<style>
  label {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: baseline;
    column-gap: var(--gap);
    padding-top: var(--tight);
  }
  input {
    grid-column: 1 / -1;
    width: 100%;
    height: calc(40 * var(--dp));
    appearance: none;
    cursor: pointer;
    touch-action: pan-y;
    scroll-margin: var(--target);
    background: linear-gradient(to right, var(--accent) var(--share), var(--line) 0) center / 100%
      calc(6 * var(--dp)) no-repeat;
  }
  :global(.compact) input {
    height: calc(30 * var(--dp));
  }
  input::-webkit-slider-thumb {
    width: calc(14 * var(--dp));
    height: calc(26 * var(--dp));
    border: 0;
    border-radius: 0;
    appearance: none;
    background: var(--text);
  }
  input::-moz-range-thumb {
    width: calc(14 * var(--dp));
    height: calc(26 * var(--dp));
    border: 0;
    border-radius: 0;
    background: var(--text);
  }
</style>
