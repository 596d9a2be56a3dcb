<!-- A step through a game, which repeats while it is held. -->
<script lang="ts">
  import { onDestroy } from 'svelte';

  import type { Control } from '$generated/views';
  import { app } from '$host/app.svelte';
  import IconButton from '$kit/controls/IconButton.svelte';

  const { control }: { control: Control } = $props();
  const firstWait = 400;
  const laterWait = 120;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let repeated = false;

  function repeat(): void {
    repeated = true;
    app.press(control.key);
    timer = setTimeout(repeat, laterWait);
  }

  function stop(): void {
    clearTimeout(timer);
  }

  function onpointerdown(event: PointerEvent): void {
    stop();
    repeated = false;
    if (event.button === 0) {
      timer = setTimeout(repeat, firstWait);
    }
  }

  function onclick(event: MouseEvent): void {
    // A key's click has no count.
    if (!repeated || event.detail === 0) {
      app.press(control.key);
    }
  }

  onDestroy(stop);
</script>

<IconButton
  {control}
  fill="var(--raised)"
  {onclick}
  {onpointerdown}
  onpointerup={stop}
  onpointerleave={stop}
  onpointercancel={stop}
  oncontextmenu={(event: Event) => event.preventDefault()}
/>
