<!-- The castle, under the page's title. A touch anywhere, or any key, goes on. -->
<script lang="ts">
  import type { ChessTitle } from '$generated/views';
  import { app } from '$host/app.svelte';
  import Art from '$kit/Art.svelte';
  import { takeFocus } from '$kit/focus';
  import Page from '$kit/pages/Page.svelte';
  import { getScreen } from '$kit/screen.svelte';

  import NightSky from './NightSky.svelte';
  import Torch from './Torch.svelte';

  const { view }: { view: ChessTitle } = $props();
  const screen = getScreen();

  /** Escape goes back, and Tab, function keys and shortcuts are the browser's. */
  function onkeydown(event: KeyboardEvent): void {
    if (!/^(Escape|Tab|Shift|F\d+)$/.test(event.key) && !event.altKey && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      if (!event.repeat) {
        app.press(view.onward.key);
      }
    }
  }
</script>

<Page name="chessTitle" {onkeydown}>
  <NightSky>
    <div class="scene cover">
      <h1 class="heading">{screen.layer.title}</h1>
      <div class="castle">
        <div class="moon"><Art name="chess/moon" /></div>
        <div class="cover"><Art name="chess/castle-title" /></div>
        <div class="gate"><Torch /><Torch second /></div>
      </div>
    </div>
  </NightSky>
  <button
    type="button"
    class="cover own-ring"
    aria-label={view.onward.label}
    data-key={view.onward.key}
    onclick={() => app.press(view.onward.key)}
    {@attach takeFocus}
  ></button>
</Page>

<style>
  .scene {
    display: flex;
    flex-direction: column;
    align-items: center;
  }
  h1 {
    z-index: 1;
    margin-block: auto;
    font-size: calc(1.3 * var(--display-size));
  }
  .castle {
    position: relative;
    flex: none;
    width: min(104cqw, 72cqh);
    aspect-ratio: 1;
  }
  .moon {
    position: absolute;
    inset: -2% auto auto 78%;
    width: 16%;
    height: 16%;
  }
  :global(.wide) .moon {
    left: 100%;
  }
  .gate {
    position: absolute;
    inset: 78% 34.84% 8%;
    display: flex;
    justify-content: space-between;
  }
  button {
    width: 100%;
    height: 100%;
    cursor: pointer;
  }
</style>
