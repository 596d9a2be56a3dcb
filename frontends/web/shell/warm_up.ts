import { art } from '$kit/art';

const launcherArt = ['chess/castle', 'chess/moon', 'chess/torch', 'chess/flame', 'chess/wood-white-knight'];
/** The browser keeps a picture that it has parsed for as long as something shows it. */
const parsed: HTMLImageElement[] = [];

function nextTask(): Promise<void> {
  return new Promise((resume) => setTimeout(resume));
}

/** While the application downloads, does in short tasks what would otherwise make the first drawing a long one. */
export async function warmUp(): Promise<void> {
  for (const name of launcherArt) {
    await nextTask();
    parsed.push(Object.assign(new Image(), { src: art(name) }));
  }
  // Text is otherwise first drawn in the system's font.
  await Promise.allSettled([...document.fonts].map((font) => font.load()));
  const sample = Object.assign(document.createElement('span'), {
    className: 'unseen',
    ariaHidden: 'true',
    textContent: 'parlor',
  });
  document.body.append(sample);
  for (const font of document.fonts) {
    await nextTask();
    sample.style.fontWeight = font.weight;
    sample.getBoundingClientRect();
  }
  sample.remove();
}
