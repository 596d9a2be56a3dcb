<script lang="ts">
  import { on } from 'svelte/events';

  import { Scheme } from '$generated/views';
  import { app } from '$host/app.svelte';
  import { byHand } from '$host/files/by_hand.svelte';
  import { shape } from '$kit/shape.svelte';
  import { speech } from '$kit/speech.svelte';

  import ClipboardDialog from './ClipboardDialog.svelte';
  import Navigator from './Navigator.svelte';
  import { softKeyboard } from './soft_keyboard.svelte';
  import Toast from './Toast.svelte';

  const root = document.documentElement;

  $effect.pre(() => {
    root.classList.toggle('wide', shape.wide);
    root.classList.toggle('compact', shape.compact);
    root.classList.toggle('still', shape.still);
    root.classList.toggle('keyboard', shape.keyboardInUse);
    root.classList.toggle('amber', app.window?.scheme === Scheme.Amber);
    root.style.setProperty('--dp', `${shape.zoom}px`);
    root.lang = app.language;
  });
  $effect(() =>
    app.onEffect((effect) => {
      if (effect.$type === 'Speech') {
        speech.say(effect.text);
      }
    }),
  );
  $effect(() => {
    const show = (): void => queueMicrotask(() => softKeyboard.showField());
    const sight = visualViewport ?? window;
    const stops = [on(sight, 'resize', show), on(sight, 'scroll', show), on(window, 'focusin', show)];
    return () => stops.forEach((stop) => stop());
  });
</script>

<svelte:window
  onkeydowncapture={() => (shape.keyboardInUse = true)}
  onpointerdowncapture={() => (shape.keyboardInUse = false)}
  onresize={() => softKeyboard.resize()}
/>

<main style:margin-bottom="{-softKeyboard.lost}px">
  {#if app.window?.savingMark}
    <p class="mark caption" data-key="savingMark">{app.window.savingMark}</p>
  {/if}
  <div class="room" bind:clientWidth={shape.width} bind:clientHeight={shape.height}>
    {#if app.window}
      <Navigator stack={app.window} />
    {/if}
    {#if byHand.request}
      <ClipboardDialog request={byHand.request} />
    {:else}
      <Toast />
    {/if}
  </div>
  <div class="unseen" aria-live="polite" data-key="announcer">{speech.message}</div>
</main>

<style>
  main {
    position: fixed;
    inset: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    display: flex;
    flex-direction: column;
  }
  .mark {
    background: var(--amber);
    color: var(--ink);
    font-weight: 600;
    text-align: center;
  }
  .room {
    position: relative;
    flex: 1;
    overflow: clip;
  }
</style>
