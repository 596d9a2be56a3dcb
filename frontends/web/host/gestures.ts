// A browser allows sound, vibration and full screen only after a touch, a click or a key.

export function onGesture(listener: () => void): void {
  const hear = (): void => {
    // Not every key counts.
    if (navigator.userActivation.isActive) {
      listener();
    }
  };
  for (const type of ['pointerup', 'touchend', 'keydown']) {
    addEventListener(type, hear, { capture: true, passive: true });
  }
}

export function hasBeenTouched(): boolean {
  return navigator.userActivation.hasBeenActive;
}
