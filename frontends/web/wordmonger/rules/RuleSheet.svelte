<!-- One page of the rules: its picture, above or beside its text. -->
<script lang="ts">
  import { tokens } from '$generated/tokens';
  import type { RuleSheet } from '$generated/views';
  import Fit from '$kit/Fit.svelte';
  import Scroller from '$kit/pages/Scroller.svelte';
  import { shape } from '$kit/shape.svelte';

  import RulePicture from './RulePicture.svelte';

  const { view, current }: { view: RuleSheet; current: boolean } = $props();
  const gestureCount = $derived(view.gestures.length);
  const acting = $derived(gestureCount > 0 && current && !shape.still);
  const duration = 1.6 * tokens.pauses.glance;
  /** The gestures come to rest after this many rounds. */
  const rounds = 2;
  let acted = $state<number>();

  $effect(() => {
    acted = acting ? 0 : undefined;
    if (!acting) {
      return undefined;
    }
    let done = 0;
    const timer = setInterval(() => {
      acted = ++done < rounds * gestureCount ? done % gestureCount : undefined;
      if (acted === undefined) {
        clearInterval(timer);
      }
    }, duration);
    return () => clearInterval(timer);
  });
</script>

<div class="rule">
  <div class="frame"><RulePicture sheet={view} {acted} {duration} /></div>
  <Scroller inset="0" bottomInset="0" maximumWidth="none">
    <h2 class="heading"><Fit text={view.heading} /></h2>
    {#each view.paragraphs as text, index (index)}
      <p class={['paragraph', { stressed: (acted ?? index) === index }]}>{text}</p>
    {/each}
  </Scroller>
</div>

<style>
  .rule {
    display: grid;
    grid-template: 50% minmax(0, 1fr) / 100%;
    gap: var(--gap);
    height: 100%;
    padding-inline: var(--side);
  }
  .frame {
    display: grid;
    place-content: center;
    background: var(--panel);
    container-type: size;
  }
  h2 {
    color: var(--accent);
    font-size: var(--headline-size);
  }
  .stressed {
    color: var(--text);
  }
  :global(.compact) .rule {
    grid-template-rows: 42% minmax(0, 1fr);
  }
  :global(:root.wide) .rule {
    grid-template: 100% / 47% minmax(0, 1fr);
    gap: calc(var(--section) + var(--margin));
  }
  :global(.wide) .rule > :global(.scroller) {
    align-self: center;
    max-height: 100%;
  }
  :global(.wide) h2 {
    font-size: var(--title-size);
  }
  :global(.wide:not(.compact)) p {
    font-size: var(--lead-size);
  }
  :global(.compact:not(.wide)) p {
    font-size: calc(13 * var(--dp));
    line-height: 1.36;
  }
</style>
