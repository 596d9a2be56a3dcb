// Firefox or WebKitGTK through WebDriver, since Playwright drives only its own builds of them.

import { execFileSync, spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';

import { By, Capabilities, until, WebDriver, type WebElement } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

const patienceMilliseconds = 60_000;

const kinds = {
  firefox: {
    driver: 'geckodriver',
    capabilities: () => ({
      'moz:firefoxOptions': {
        binary: execFileSync('sh', ['-c', 'command -v firefox-esr || command -v firefox'], {
          encoding: 'utf8',
        }).trim(),
      },
    }),
  },
  webkit: { driver: 'WebKitWebDriver', capabilities: () => ({}) },
};

export class Browser {
  readonly driver: WebDriver;

  constructor(driver: WebDriver) {
    this.driver = driver;
  }

  /** Waits for the topmost screen to have an item with this key, and for its animations to end. */
  async item(key: string): Promise<WebElement> {
    const found = until.elementLocated(By.css(`[data-topmost] [data-key="${key}"]:not(:disabled)`));
    await this.driver.wait(found, patienceMilliseconds, `waiting for ${key}`);
    await this.waitFor(`document.querySelector('[data-topmost]')?.getAnimations().length === 0`);
    return this.driver.wait(found, patienceMilliseconds);
  }

  async click(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.driver
        .actions()
        .move({ origin: await this.item(key), duration: 0 })
        .click()
        .perform();
    }
  }

  async drag(from: string, to: string): Promise<void> {
    const [start, end] = [await this.item(from), await this.item(to)];
    await this.driver
      .actions()
      .move({ origin: start, duration: 0 })
      .press()
      .move({ origin: end, duration: 0 })
      .release()
      .perform();
  }

  async waitFor(condition: string): Promise<void> {
    await this.driver.wait(
      () => this.driver.executeScript<boolean>(`return ${condition}`),
      patienceMilliseconds,
      condition,
    );
  }

  sees(text: string): Promise<void> {
    return this.waitFor(
      `document.querySelector('[data-topmost]')?.textContent.includes(${JSON.stringify(text)})`,
    );
  }

  async photograph(path: string): Promise<void> {
    await this.driver.sleep(900);
    writeFileSync(path, await this.driver.takeScreenshot(), 'base64');
  }
}

export async function withBrowser(name: string, use: (browser: Browser) => Promise<void>): Promise<void> {
  if (name !== 'firefox' && name !== 'webkit') {
    throw new Error('the browser is firefox or webkit');
  }
  const port = await findFreePort('127.0.0.1');
  const server = spawn(kinds[name].driver, [`--port=${port}`], { stdio: 'ignore' });
  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, patienceMilliseconds);
    const driver = WebDriver.createSession(
      new Executor(new HttpClient(url)),
      new Capabilities(kinds[name].capabilities()),
    );
    try {
      await use(new Browser(driver));
    } finally {
      await driver.quit();
    }
  } finally {
    server.kill();
  }
}
