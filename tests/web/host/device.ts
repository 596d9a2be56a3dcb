// What a headless browser cannot do by itself.

import type { Page } from '@playwright/test';

import type { Player } from '../support/player';

/** Puts the tab in the background, or brings it back. */
export async function setHidden(page: Page, hidden: boolean): Promise<void> {
  await page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, hidden);
}

/** Presses a control, and picks a file. */
export async function pick(player: Player, key: string, name: string, buffer: Buffer): Promise<void> {
  const chooser = player.page.waitForEvent('filechooser');
  await player.tap(key);
  await player.page.evaluate(() => dispatchEvent(new Event('blur')));
  await setHidden(player.page, true);
  await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer });
  await setHidden(player.page, false);
}

/** Drops a file on the page, or text if it has no name. */
export async function drop(page: Page, contents: string, name?: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    ([text, file]) => {
      const transfer = new DataTransfer();
      if (file) {
        transfer.items.add(new File([text], file));
      } else {
        transfer.setData('text/plain', text);
      }
      return transfer;
    },
    [contents, name] as const,
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}
