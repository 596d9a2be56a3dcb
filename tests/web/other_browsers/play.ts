// node play.ts firefox|webkit FOLDER: plays both games with the mouse and keys, and saves pictures in FOLDER.

import { deepEqual } from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';

import { Key } from 'selenium-webdriver';

import { Site } from '../support/site.ts';
import { type Browser, withBrowser } from './browser.ts';

const [name, folder] = process.argv.slice(2);
const site = new Site();

async function photograph(browser: Browser, scene: string): Promise<void> {
  for (const size of [
    { width: 1280, height: 800 },
    { width: 500, height: 900 },
  ]) {
    await browser.driver.manage().window().setRect(size);
    // Without a window manager, WebKitGTK loses the focus as it is resized, which pauses a run.
    await browser.driver.sleep(500);
    if (await browser.has('resume')) {
      await browser.click('resume');
    }
    await browser.photograph(join(folder, `${name}-${scene}-${size.width}.png`));
  }
}

/** Runs `play` on a freshly loaded page, and fails if that reports an error. */
async function withoutErrors(browser: Browser, play: () => Promise<void>): Promise<void> {
  await browser.driver.executeScript(`window.errors = [];
    for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation']) {
      addEventListener(type, (event) => errors.push(String(event.message ?? event.reason ?? event.violatedDirective)));
    }`);
  await play().catch(async (error: unknown) => {
    await browser.photograph(join(folder, `${name}-failure.png`));
    throw error;
  });
  deepEqual(await browser.driver.executeScript('return window.errors'), []);
}

async function playWords(browser: Browser): Promise<void> {
  await browser.click('wordmonger', 'play');
  await browser.sees('swap two tiles');
  await browser.drag('cell40', 'cell30');
  await browser.sees('play a word');
  await browser.drag('cell10', 'cell30');
  await browser.sees('a bomb!');
  await photograph(browser, 'tutorial');
  await browser.driver.actions().keyDown(Key.SHIFT).sendKeys(Key.LEFT.repeat(4)).keyUp(Key.SHIFT).perform();
  await browser.sees('defuse it');
  await browser.drag('cell11', 'cell41');
  await browser.click('leaveTutorial');
  await photograph(browser, 'words');
  await browser.click('pause', 'leave', 'wordBook');
  await browser.item('book-boom');
  await photograph(browser, 'book');
}

async function beginChess(browser: Browser): Promise<void> {
  await browser.click('singlePlayer');
  await photograph(browser, 'setup');
  await browser.click('play', 'e2', 'e4', 'hint');
  await browser.item('hintFrame');
  await browser.click('hint');
  await browser.item('hintArrow');
  await browser.click('back', 'twoPlayer', 'e2', 'e4', 'e7', 'e5');
  await browser.drag('f1', 'c4');
  await browser.sees('Bishop');
  await photograph(browser, 'chess');
}

async function finishChess(browser: Browser): Promise<void> {
  await browser.sees('Bishop');
  await browser.click('b8', 'c6', 'd1', 'h5', 'g8', 'f6', 'h5', 'f7', 'review');
  await browser.sees('Nf6 is a blunder');
  await photograph(browser, 'review');
}

mkdirSync(folder, { recursive: true });
await site.start();
try {
  await withBrowser(name, async (browser) => {
    const { driver } = browser;
    await driver.get(`${site.url}?seed=1&lang=en`);
    await withoutErrors(browser, async () => {
      await browser.sees('Ready to play offline.');
      await photograph(browser, 'launcher');
      await playWords(browser);
    });
    // From here on there is no server.
    site.stop();
    await driver.get(`${site.url}?seed=1&lang=en&game=chess`);
    await withoutErrors(browser, () => beginChess(browser));
    // In Firefox, WebDriver's own refresh goes past the offline copy.
    await driver.executeScript('setTimeout(() => location.reload())');
    await browser.waitFor('window.errors === undefined');
    await withoutErrors(browser, () => finishChess(browser));
    console.log(`${name} ${(await driver.getCapabilities()).getBrowserVersion() ?? ''} played both games`);
  });
} finally {
  site.stop();
}
