// What a screen reader is to say. All that comes within a moment is joined into one message.

/** Also lets the reader hear of a change of focus first. */
const gatheringMilliseconds = 100;

/** The text that an element shows, without that of its controls. */
function linesOf(element: Element): string[] {
  if (element.matches('button, input, [aria-hidden="true"]') || element.getClientRects().length === 0) {
    return [];
  }
  if (element.matches('[role="img"]')) {
    return [element.getAttribute('aria-label') ?? ''];
  }
  const hasOwnText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim() !== '');
  return hasOwnText ? [element.textContent] : [...element.children].flatMap(linesOf);
}

class Speech {
  message = $state('');
  #parts: (string | Element)[] = [];

  say(text: string): void {
    this.#add(text);
  }

  readOut(passage: Element): void {
    this.#add(passage);
  }

  #add(part: string | Element): void {
    if (this.#parts.push(part) === 1) {
      setTimeout(() => this.#speak(), gatheringMilliseconds);
    }
  }

  #speak(): void {
    const parts = this.#parts.splice(0);
    const passages = parts.filter((part, index) => typeof part !== 'string' && parts.indexOf(part) === index);
    const message = [
      ...parts.filter((part) => typeof part === 'string'),
      ...(passages as Element[]).flatMap(linesOf),
    ]
      .map((line) => line.trim())
      .filter((line, index, lines) => line !== '' && line !== lines[index - 1])
      // A full stop makes a voice pause.
      .map((line) => (/[.!?…]$/.test(line) ? line : `${line}.`))
      .join(' ');
    if (message !== '') {
      // Only a change is spoken, so a repeat must differ.
      this.message = message === this.message ? `${message}\u00a0` : message;
    }
  }
}

export const speech = new Speech();
