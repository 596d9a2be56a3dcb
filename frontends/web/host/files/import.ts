/** Null if the player cancels. Any file can be chosen, since phones grey out the suffixes that they do not know. */
export function pickFile(): Promise<File | null> {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  // Safari sends no event to an input outside the document.
  document.body.append(input);
  return new Promise((answer) => {
    input.onchange = input.oncancel = () => {
      answer(input.files?.[0] ?? null);
      input.remove();
    };
    input.click();
  });
}

/** The first file of a drop or a paste, or else its text. */
export function contentOf(transfer: DataTransfer | null): File | string {
  return transfer?.files[0] ?? transfer?.getData('text/plain') ?? '';
}

export function isField(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

/** Hears what is dropped anywhere, except text that is dropped in a field. */
export function onDrop(take: (dropped: File | string) => void): void {
  const wanted = ({ dataTransfer, target }: DragEvent): boolean => {
    const types = dataTransfer?.types ?? [];
    return types.includes('Files') || (types.includes('text/plain') && !isField(target));
  };
  addEventListener('dragover', (event) => {
    if (wanted(event)) {
      event.preventDefault();
    }
  });
  addEventListener('drop', (event) => {
    if (wanted(event)) {
      event.preventDefault();
      take(contentOf(event.dataTransfer));
    }
  });
}
