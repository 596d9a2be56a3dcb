<!-- The game's emblem: five tiles that drop into an uneven row. -->
<script lang="ts">
  import TileFace from '../board/TileFace.svelte';

  /** `width` is a length, and not a percentage. */
  const { width }: { width: string } = $props();
  const tiles = [
    { letter: 'W', value: 4, sunk: 0 },
    { letter: 'O', value: 1, sunk: 0.22 },
    { letter: 'R', value: 1, sunk: 0 },
    { letter: 'D', value: 2, sunk: 0.45 },
    { letter: 'S', value: 1, sunk: 0.1 },
  ];
</script>

<span class="emblem" aria-hidden="true" style:font-size="calc({width} * 0.19)">
  {#each tiles as { letter, value, sunk }, index (letter)}
    <span style:margin-top="{sunk}em" style:--index={index}><TileFace {letter} {value} /></span>
  {/each}
</span>

<style>
  .emblem {
    position: relative;
    display: flex;
    align-items: start;
    gap: 0.065em;
    width: max-content;
  }
  .emblem > span {
    animation: land calc(0.8 * var(--flight)) var(--ease) calc(var(--index) * 0.2 * var(--flight)) backwards;
  }
  @keyframes land {
    from {
      opacity: 0;
      translate: 0 -1em;
    }
  }
</style>
