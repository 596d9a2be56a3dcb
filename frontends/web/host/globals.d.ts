/** `sentences.ts` in each language, put in by the build. */
declare const TRANSLATIONS: import('./sentences').Translations;

/** Only Chromium has it. */
interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** What shell/splash/boot.ts leaves for the main script. */
interface Splash {
  /** The download of the application, already begun. */
  wasm?: Promise<Response>;
  /** The browser's offer, if it came early. */
  installPrompt?: InstallPrompt;
  finish(): void;
  /** Covers the page with a message and a button that reloads it. */
  fail(cause: 'downloadFailed' | 'crashed'): void;
}

interface Window {
  splash: Splash;
}
