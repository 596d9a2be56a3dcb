<!-- Bits that scatter from a cell, perhaps around a swelling picture. They move as two rings, which is cheap. -->
<script lang="ts">
  import Art from '$kit/Art.svelte';

  import type { BurstLook } from './passing';

  const { look }: { look: BurstLook } = $props();
  const { at, core, coreCells = 1.5, bit, bits = 8, reach = 1 } = $derived(look);
  const rings = $derived(bit ? [0, 1] : []);

  function bitsOf(ring: number): number[] {
    return Array.from({ length: bits }, (_, index) => index).filter((index) => index % 2 === ring);
  }

  function spread(index: number): string {
    const distance = reach * (0.6 + (index % 3) * 0.2);
    return `rotate(${index * 1.2 + (index % 2) * Math.PI}rad) translate(${distance}em) rotate(${index * 50}deg)`;
  }
</script>

<div
  class="burst"
  style:left="{at.x + 0.5}em"
  style:top="{at.y + 0.5}em"
  style:--time="calc({Math.sqrt(reach)} * var(--flight))"
>
  {#if core}
    <div class="core" style:font-size="{coreCells}em"><Art name="wordmonger/{core}" /></div>
  {/if}
  {#each rings as ring (ring)}
    <div class={['ring', { other: ring === 1 }]}>
      {#each bitsOf(ring) as index (index)}
        <div style:transform={spread(index)}><Art name="wordmonger/{bit}" /></div>
      {/each}
    </div>
  {/each}
</div>

<style>
  div {
    position: absolute;
  }
  .core {
    inset: -0.5em;
    animation: swell var(--time) var(--ease) forwards;
  }
  .ring {
    --turn: 25deg;
    animation: scatter var(--time) var(--ease) forwards;
  }
  .other {
    --turn: -25deg;
  }
  .ring > div {
    inset: -0.25em;
  }
  @keyframes swell {
    from {
      transform: scale(0.3);
    }
    60% {
      opacity: 1;
      animation-timing-function: linear;
    }
    to {
      opacity: 0;
      transform: scale(1);
    }
  }
  @keyframes scatter {
    from {
      transform: translateY(0) rotate(0) scale(0.25);
    }
    60% {
      opacity: 1;
      animation-timing-function: linear;
    }
    to {
      opacity: 0;
      transform: translateY(0.3em) rotate(var(--turn)) scale(1);
    }
  }
</style>
