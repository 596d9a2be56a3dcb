<script lang="ts">
  import { Scheme } from '$generated/views';
  import { app } from '$host/app.svelte';
  import { shape } from '$kit/shape.svelte';
  import { speech } from '$kit/speech.svelte';

  import Navigator from './Navigator.svelte';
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
</script>

<svelte:window
  onkeydowncapture={() => (shape.keyboardInUse = true)}
  onpointerdowncapture={() => (shape.keyboardInUse = false)}
/>

<main>
  {#if app.window?.savingMark}
    <p class="mark caption" data-key="savingMark">{app.window.savingMark}</p>
  {/if}
  <div class="room" bind:clientWidth={shape.width} bind:clientHeight={shape.height}>
    {#if app.window}
      <Navigator stack={app.window} />
    {/if}
    <Toast />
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
