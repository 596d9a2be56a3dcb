<!-- A field to copy from or paste in, for when the browser refuses the clipboard. -->
<script lang="ts">
  import { app } from '$host/app.svelte';
  import { byHand } from '$host/files/by_hand.svelte';
  import Pressable from '$kit/controls/Pressable.svelte';

  const { request }: { request: NonNullable<typeof byHand.request> } = $props();
  const words = $derived(TRANSLATIONS[app.language.slice(0, 2)]);
  const pasting = $derived(request.task === 'pasteByHand');
  let dialog: HTMLDialogElement;
  let field: HTMLTextAreaElement;

  $effect(() => {
    dialog.showModal();
    field.select();
  });
</script>

<dialog
  bind:this={dialog}
  aria-labelledby="clipboard-task"
  onclose={() => request.answer((pasting && field.value) || null)}
  onkeydown={(event) => event.stopPropagation()}
>
  <div class="column">
    <p class="paragraph" id="clipboard-task">{words?.[request.task]}</p>
    <textarea
      bind:this={field}
      aria-labelledby="clipboard-task"
      rows="4"
      spellcheck="false"
      readonly={!pasting}
      value={request.text}
      onpaste={() => pasting && setTimeout(() => dialog.close())}></textarea>
    <Pressable fill="var(--accent-fill)" onclick={() => dialog.close()}><b>{words?.done}</b></Pressable>
  </div>
</dialog>

<style>
  dialog {
    width: min(var(--dialog-width), 100% - 2 * var(--margin));
    /* High up, clear of a phone's keyboard. */
    margin: calc(env(safe-area-inset-top) + var(--margin)) auto auto;
    padding: var(--margin);
    border: 0;
    border-top: var(--tight) solid var(--accent);
    background: var(--panel);
    color: inherit;
  }
  dialog::backdrop {
    background: var(--scrim);
  }
  textarea {
    padding: var(--gap);
    border: 0;
    border-radius: 0;
    background: var(--raised);
    color: inherit;
    font: inherit;
    font-size: max(16px, var(--body-size));
    resize: none;
    -webkit-user-select: text;
    user-select: text;
  }
  b {
    display: block;
    color: var(--accent-ink);
    font-weight: 600;
    text-align: center;
  }
</style>
