// What a component can learn of the page or dialog that it is in.

import { createContext } from 'svelte';

import type { AnyView, Layer } from '$generated/views';
import { app } from '$host/app.svelte';

export const [getScreen, setScreen] = createContext<{ readonly layer: Layer }>();

/** Plays what this component's screen asks for with `Screen::animate`, after its new view is drawn. */
export function onAnimation(play: (effect: AnyView) => void): void {
  const screen = getScreen();
  $effect(() =>
    app.onEffect((effect) => {
      if (effect.$type === 'Animation' && effect.screen === screen.layer.key && effect.effect) {
        play(effect.effect);
      }
    }),
  );
}
