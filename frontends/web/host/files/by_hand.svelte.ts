type Task = 'copyByHand' | 'pasteByHand';

/** A request that the player copy or paste in a field. shell/ClipboardDialog.svelte draws it. */
class ByHand {
  request = $state.raw<{ task: Task; text: string; answer: (pasted: string | null) => void }>();

  /** Ends with what was pasted, if anything. */
  async ask(task: Task, text: string): Promise<string | null> {
    const pasted = await new Promise<string | null>((answer) => (this.request = { task, text, answer }));
    this.request = undefined;
    return pasted;
  }
}

export const byHand = new ByHand();
