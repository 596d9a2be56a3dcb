<!-- A line of typed text. The application hears of each edit, and may answer with other text. -->
<script lang="ts">
  import { onMount } from 'svelte';

  import type { FieldBlock } from '$generated/views';
  import { app } from '$host/app.svelte';

  import { takeFocus } from '../focus';

  const { field }: { field: FieldBlock } = $props();
  const focused = $derived(field.focused);
  let input: HTMLInputElement;
  let composing = $state(false);

  $effect(() => {
    if (app.upToDate && !composing && input.value !== field.text) {
      input.value = field.text;
    }
  });
  onMount(() => {
    input.value = field.text;
    if (focused) {
      input.select();
    }
  });

  function accept(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.isComposing) {
      event.preventDefault();
      app.press(field.key);
    }
  }
</script>

<input
  bind:this={input}
  data-key={field.key}
  aria-label={field.label}
  placeholder={field.label}
  autocomplete="off"
  autocapitalize="off"
  autocorrect="off"
  spellcheck="false"
  enterkeyhint="done"
  oninput={() => app.edit(field.key, input.value)}
  oncompositionstart={() => (composing = true)}
  oncompositionend={() => (composing = false)}
  onkeydown={accept}
  {@attach focused && takeFocus}
/>

<style>
  input {
    display: block;
    width: 100%;
    height: var(--target);
    padding-inline: calc(12 * var(--dp));
    border-bottom: var(--hairline) solid var(--line);
    background: var(--raised);
    /* An iPhone zooms in on a field with smaller text. */
    font-size: max(16px, var(--body-size));
    scroll-margin: var(--section);
  }
  input:focus {
    border-color: var(--accent);
  }
  input::placeholder {
    color: var(--secondary-text);
    font-size: var(--body-size);
    opacity: 1;
  }
  input::selection {
    background: var(--accent-fill);
    color: var(--accent-ink);
  }
</style>
