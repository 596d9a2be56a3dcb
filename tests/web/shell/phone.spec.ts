import type { Locator } from '@playwright/test';

import { expect, test } from '../support/test';

async function bottomOf(item: Locator): Promise<number> {
  return item.evaluate((element) => element.getBoundingClientRect().bottom);
}

test('the page keeps clear of notches and the keyboard, turns, and fills the screen', async ({
  player,
  page,
}) => {
  const root = page.locator('html');
  const session = await page.context().newCDPSession(page);
  await player.open('game=chess');
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 40, bottom: 30 } });
  await player.settle();
  await expect.poll(() => player.top.boundingBox()).toEqual({ x: 0, y: 40, width: 390, height: 710 });
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: {} });

  // A keyboard that makes the page shorter than it is wide.
  await player.tap('twoPlayer', 'e2', 'e4');
  await player.press('N');
  const field = player.top.getByRole('textbox');
  await expect(field).toBeFocused();
  expect(await bottomOf(field)).toBeGreaterThan(300);
  await page.setViewportSize({ width: 390, height: 300 });
  await expect(field).toBeInViewport({ ratio: 1 });
  await expect(root).not.toHaveClass(/wide|compact/);
  await page.setViewportSize({ width: 390, height: 780 });
  await player.press('Escape');
  await player.tap('menu', 'save', 'name');
  await page.setViewportSize({ width: 390, height: 300 });
  await expect.poll(() => bottomOf(player.item('confirm'))).toBeLessThan(300);
  await expect(player.item('name')).toBeInViewport({ ratio: 1 });
  await expect(root).not.toHaveClass(/wide|compact/);
  await page.setViewportSize({ width: 780, height: 390 });
  await expect(root).toHaveClass(/wide/);
  await page.setViewportSize({ width: 390, height: 780 });

  await player.open('game=');
  const fills = () => page.evaluate(() => document.fullscreenElement !== null);
  await player.tap('options', 'fullScreen');
  await expect.poll(fills).toBe(true);
  // A busy browser tells of entering and of leaving in one frame.
  await page.evaluate(() => {
    const repeat = () => document.dispatchEvent(new Event('fullscreenchange'));
    document.addEventListener('fullscreenchange', repeat, { once: true });
    return document.exitFullscreen();
  });
  await player.settle();
  await expect(player.item('fullScreen')).not.toBeChecked();
});
