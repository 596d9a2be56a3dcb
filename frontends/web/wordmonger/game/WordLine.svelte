<!-- The line above the board: the word so far with its points, or else the latest news. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import { NewsTint, type WordLine } from '$generated/views';
  import Fit from '$kit/Fit.svelte';
  import { ease } from '$kit/motion';
  import { shape } from '$kit/shape.svelte';

  const { view }: { view: WordLine } = $props();
  const newsCount = $derived(view.newsCount);
  const colors = {
    [NewsTint.Plain]: undefined,
    [NewsTint.Good]: 'var(--green)',
    [NewsTint.Bad]: 'var(--rose)',
    [NewsTint.Notable]: 'var(--amber)',
    [NewsTint.Frost]: 'var(--blue)',
    [NewsTint.Rocket]: 'var(--violet)',
  };

  function slideIn(news: HTMLElement): (() => void) | undefined {
    if (newsCount === 0) {
      return undefined;
    }
    const arrival = untrack(() =>
      news.animate(
        { translate: [`${shape.length('section')}px`, '0'] },
        { duration: shape.motion('page'), easing: ease },
      ),
    );
    return () => arrival.cancel();
  }
</script>

<div class={['line', { defining: view.meaning, detailed: view.detail }]}>
  <div class="news" {@attach slideIn}>
    <div class="word" hidden={!view.headline} data-key="word" style:color={colors[view.tint]}>
      <Fit text={view.headline} />
    </div>
    <div class="caption" hidden={!view.detail} data-key="newsDetail"><Fit text={view.detail} /></div>
    <p class="caption">{view.meaning}</p>
  </div>
  <div class="worth">
    <div class="points" data-key="wordPoints">{view.points}</div>
    <div class="caption">{view.sum}</div>
  </div>
</div>

<style>
  .line {
    --word-size: 34;
    display: flex;
    align-items: center;
    gap: var(--gap);
    height: 100%;
  }
  .detailed {
    --word-size: 24;
  }
  .defining {
    --word-size: 20;
  }
  .news {
    flex: 1;
  }
  .word {
    font-size: calc(var(--word-size) * var(--dp));
    font-weight: 600;
    line-height: 1.2;
  }
  p {
    display: -webkit-box;
    overflow: hidden;
    line-height: 1.2;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .worth {
    flex: none;
    line-height: 1.2;
    text-align: end;
  }
  .points {
    color: var(--green);
    font-size: calc(28 * var(--dp));
    font-weight: 300;
  }
  :global(.compact) .line {
    --word-size: 24;
  }
  :global(.compact) .detailed {
    --word-size: 16;
  }
  :global(.compact) .defining {
    --word-size: 13;
  }
  :global(.compact) p {
    font-size: calc(10 * var(--dp));
    line-height: 1.1;
  }
  :global(.compact) .points {
    font-size: calc(18 * var(--dp));
  }
</style>
