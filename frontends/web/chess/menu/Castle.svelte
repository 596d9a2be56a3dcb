<!-- The castle under the moon, with a torch on each side of its gate, in its parent's bottom right corner. -->
<script lang="ts">
  import Art from '$kit/Art.svelte';

  import Torch from './Torch.svelte';

  const { height }: { height: string } = $props();
</script>

<span class="castle" style:--unit="calc({height} / 250)">
  <span class="moon"><Art name="chess/moon" /></span>
  <span class="walls"><Art name="chess/castle" /></span>
  <span class="gate"><Torch /><Torch second /></span>
</span>

<style>
  span {
    position: absolute;
  }
  .castle {
    inset: auto 0 0 auto;
    width: calc(180 * var(--unit));
    height: calc(250 * var(--unit));
  }
  .moon {
    inset: calc(6 * var(--unit)) auto auto calc(16 * var(--unit));
    width: calc(50 * var(--unit));
    height: calc(50 * var(--unit));
  }
  .walls {
    inset: 20% 0 0;
  }
  .gate {
    inset: calc(182 * var(--unit)) calc(29.6 * var(--unit)) auto calc(63.6 * var(--unit));
    display: flex;
    justify-content: space-between;
    height: calc(44 * var(--unit));
  }
</style>
