import { expect, test } from '../support/test';
import { setHidden } from './device';

interface Ears {
  analyser?: AnalyserNode;
  vibrations: number;
}

declare const ears: Ears;

test('sound starts at the first touch, and rests when hidden or silent', async ({ player, page }) => {
  await page.addInitScript(() => {
    const heard: Ears = { vibrations: 0 };
    Object.assign(window, { ears: heard });
    navigator.vibrate = () => ++heard.vibrations > 0;
    window.AudioWorkletNode = class extends AudioWorkletNode {
      constructor(...given: ConstructorParameters<typeof AudioWorkletNode>) {
        super(...given);
        this.connect((heard.analyser = new AnalyserNode(this.context, { fftSize: 32768 })));
      }
    };
  });
  const state = () => page.evaluate(() => ears.analyser?.context.state);
  /** Of the last two thirds of a second. */
  const peak = () =>
    page.evaluate(() => {
      const samples = new Float32Array(32768);
      ears.analyser?.getFloatTimeDomainData(samples);
      return Math.max(...samples.map(Math.abs));
    });
  const often = { intervals: [100] };

  await player.open();
  await player.tap('options');
  await expect.poll(peak, often).toBeGreaterThan(0.01);
  expect(await peak()).toBeLessThan(1);
  await setHidden(page, true);
  await expect.poll(state, often).toBe('suspended');
  await setHidden(page, false);
  await expect.poll(state, often).toBe('running');

  await player.top.getByRole('slider', { name: 'music' }).press('Home');
  await expect.poll(state, often).toBe('suspended');
  expect(await peak()).toBeLessThan(0.001);
  // With the music off, what is heard is a cue.
  await player.tap('back');
  await expect.poll(peak, often).toBeGreaterThan(0.01);

  await player.tap('chess', 'continue', 'twoPlayer');
  expect(await page.evaluate(() => ears.vibrations)).toBe(0);
  await player.tap('e2', 'e4');
  await expect.poll(() => page.evaluate(() => ears.vibrations)).toBeGreaterThan(0);
});
