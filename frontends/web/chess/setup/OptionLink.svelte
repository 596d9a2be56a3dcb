<script lang="ts">
  import type { OptionLink } from '$generated/views';
  import Art from '$kit/Art.svelte';
  import Pressable from '$kit/controls/Pressable.svelte';
  import { toned } from '$kit/tone';

  const { view }: { view: OptionLink } = $props();
</script>

<div class="link">
  <Pressable control={{ ...view.control, spoken: view.control.label }}>
    <span class="line">
      <span>{view.control.label}</span>
      <span class="value" data-key="{view.control.key}Choice" style:color={toned(view.tone)}>
        {view.value}
      </span>
      <Art name="icons/forward" size="var(--lead-size)" />
    </span>
  </Pressable>
</div>

<style>
  .link {
    display: grid;
    margin-inline: calc(-1 * var(--gap));
  }
  .line {
    display: grid;
    grid-template-columns: 1fr auto auto;
    align-items: center;
    gap: var(--tight);
    padding-inline: var(--gap);
  }
  .value {
    color: var(--secondary-text);
  }
</style>
