<!-- One word in a recap's list. The board follows the keyboard from row to row. -->
<script lang="ts">
  import type { RecapRow } from '$generated/views';
  import { app } from '$host/app.svelte';
  import Pressable from '$kit/controls/Pressable.svelte';
  import { giveFocus } from '$kit/focus';
  import { shape } from '$kit/shape.svelte';

  const { view }: { view: RecapRow } = $props();
  const { control } = $derived(view);

  function follow({ currentTarget, relatedTarget }: FocusEvent & { currentTarget: HTMLElement }): void {
    if (!shape.keyboardInUse) {
      return;
    }
    const list = currentTarget.closest('ul');
    const chosen = list?.querySelector<HTMLElement>('[aria-current="true"]');
    if (chosen && !list?.contains(relatedTarget as Node | null)) {
      giveFocus(chosen);
    } else {
      app.press(control.key);
    }
  }
</script>

<Pressable
  {control}
  fill={control.chosen ? 'var(--line)' : 'var(--panel)'}
  aria-current={control.chosen}
  onfocus={follow}
>
  <span class={['row', { chosen: control.chosen }]}>
    <span class="word">{control.label}</span>
    <span class="caption">{view.level}</span>
    <span class="points">{view.points}</span>
  </span>
</Pressable>

<style>
  .row {
    display: flex;
    align-items: baseline;
    gap: var(--gap);
    padding-inline: var(--margin);
  }
  .chosen::before {
    content: '';
    position: absolute;
    inset: 0 auto 0 0;
    width: var(--tight);
    background: var(--accent);
  }
  .word {
    flex: 1;
    font-weight: 600;
  }
  .points {
    min-width: calc(32 * var(--dp));
    text-align: end;
  }
</style>
