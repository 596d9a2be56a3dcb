<!-- Lies over the board and draws what the run's events look like. In it, 1em is a cell. -->
<script lang="ts" module>
  import { art } from '$kit/art';

  const loaded: HTMLImageElement[] = [];

  /** Reading a picture for the first time would cost an effect its first frames. */
  function loadPictures(): void {
    for (const name of loaded.length === 0 ? pictures : []) {
      loaded.push(Object.assign(new Image(), { src: art(`wordmonger/${name}`) }));
    }
  }
</script>

<script lang="ts">
  import { CellLook } from '$generated/views';
  import { onAnimation } from '$kit/screen.svelte';
  import { shape } from '$kit/shape.svelte';

  import { type Place, placeOf } from '../board/places';
  import Burst from './Burst.svelte';
  import FlyingTile from './FlyingTile.svelte';
  import Mark from './Mark.svelte';
  import Missile from './Missile.svelte';
  import { cellLooks, type Passing, pictures, rocketLooks, wordLooks } from './passing';

  interface Props {
    size: number;
    pitch: number;
    /** Where played tiles fly to. */
    scorePlace: Place;
    onblast: () => void;
  }

  const { size, pitch, scorePlace, onblast }: Props = $props();
  /** A hurried replay asks for more than can be shown. */
  const most = { burst: 10, missile: 8, mark: 16, flyer: 14 };
  let shown = $state.raw<Passing[]>([]);

  function add(looks: Passing[]): void {
    const all = [...shown];
    for (const look of looks) {
      const room = all.filter(({ kind }) => kind === look.kind).length < most[look.kind];
      if (room && (look.kind === 'mark' || !shape.still)) {
        all.push(look);
      }
    }
    shown = all;
  }

  function end(look: Passing): void {
    shown = shown.filter((each) => each !== look);
    add((look.kind === 'missile' && look.next) || []);
  }

  loadPictures();
  onAnimation((effect) => {
    if (effect.$type === 'CellEffect') {
      add(effect.cells.flatMap((cell) => cellLooks(effect.look, placeOf(cell, size))));
      if (effect.look === CellLook.Blast) {
        onblast();
      }
    } else if (effect.$type === 'WordEffect') {
      add(wordLooks(effect, size, scorePlace));
    } else if (effect.$type === 'RocketEffect') {
      add(rocketLooks(placeOf(effect.first, size), placeOf(effect.second, size), size));
    }
  });
</script>

<div class="effects cover" aria-hidden="true" data-key="effects" style:font-size="{pitch}px">
  {#each shown as look (look)}
    <div data-key={look.kind} onanimationend={() => end(look)}>
      {#if look.kind === 'burst'}
        <Burst {look} />
      {:else if look.kind === 'missile'}
        <Missile {look} />
      {:else if look.kind === 'mark'}
        <Mark {look} />
      {:else}
        <FlyingTile {look} />
      {/if}
    </div>
  {/each}
</div>

<style>
  .effects {
    contain: size layout style;
    pointer-events: none;
  }
</style>
