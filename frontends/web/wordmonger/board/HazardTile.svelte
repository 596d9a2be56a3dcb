<!-- A tile, drawn as selected, locked, cracked or a bomb. It is 1em square. -->
<script lang="ts">
  import { Hazard } from '$generated/views';
  import Art from '$kit/Art.svelte';

  import BombFace from './BombFace.svelte';
  import TileFace from './TileFace.svelte';

  interface Props {
    tile: {
      letter: string;
      value: number;
      hazard: Hazard;
      fuseSeconds: number;
      fuseShare?: number;
      warned?: boolean;
    };
    selected: boolean;
    burning?: boolean;
  }

  const { tile, selected, burning = false }: Props = $props();
  const bomb = $derived(tile.hazard === Hazard.Bomb);
  const locked = $derived(tile.hazard === Hazard.Locked);
</script>

{#snippet picture()}
  {#if bomb}
    <BombFace
      seconds={tile.fuseSeconds}
      share={tile.fuseShare ?? 0}
      warned={tile.warned ?? false}
      glowing={!selected}
      {burning}
    />
  {:else if locked}
    <Art name="wordmonger/frost" />
    <span class="padlock" data-key="padlock"><Art name="wordmonger/padlock" /></span>
  {:else}
    <span class="cover" data-key="cracks"><Art name="wordmonger/cracks" /></span>
  {/if}
{/snippet}

<TileFace
  letter={tile.letter}
  value={bomb ? 0 : tile.value}
  look={selected ? 'selected' : bomb ? 'bomb' : locked ? 'locked' : 'plain'}
  behind={tile.hazard === Hazard.Plain ? undefined : picture}
/>

<style>
  .padlock {
    position: absolute;
    inset: 3% 2% 63% 64%;
  }
</style>
