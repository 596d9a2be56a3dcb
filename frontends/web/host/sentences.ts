// The few sentences that the application cannot give: it is not running, or does not know of the matter.
// scripts/update-translations collects them into the one catalogue.

const mark = (english: string): string => english;

export const sentences = {
  oldBrowser: mark('Parlor needs a newer browser, with JavaScript and WebAssembly turned on.'),
  downloadFailed: mark('Parlor could not be downloaded. Check your connection.'),
  crashed: mark('Parlor has stopped because of an error. Your saved games are kept.'),
  tryAgain: mark('try again'),
  copyByHand: mark('The browser did not let Parlor copy this text. You can copy it from here.'),
  pasteByHand: mark('The browser did not let Parlor read the clipboard. You can paste here instead.'),
  done: mark('done'),
};

export type Sentence = keyof typeof sentences;

/** By the code of the language. */
export type Translations = Record<string, Record<Sentence, string>>;
