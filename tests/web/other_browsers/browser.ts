// Firefox or WebKitGTK through WebDriver, since Playwright drives only its own builds of them.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';

import { expect } from '@playwright/test';
import { Builder, By, until, type WebDriver, type WebElement } from 'selenium-webdriver';

const patienceMilliseconds = 30_000;

const kinds = {
  firefox: {
    driver: 'geckodriver',
    capabilities: () => ({
      browserName: 'firefox',
      'moz:firefoxOptions': {
        binary: execFileSync('sh', ['-c', 'command -v firefox-esr || command -v firefox'], {
          encoding: 'utf8',
        }).trim(),
      },
    }),
  },
  webkit: { driver: 'WebKitWebDriver', capabilities: () => ({ browserName: 'MiniBrowser' }) },
};

const selector = (key: string): By =>
  By.css(`[data-topmost]:not([inert]) [data-key="${key}"]:not(:disabled)`);

export class Browser {
  readonly driver: WebDriver;

  constructor(driver: WebDriver) {
    this.driver = driver;
  }

  /** Waits for the topmost screen to have an item with this key, and for its animations to end. */
  async item(key: string): Promise<WebElement> {
    const found = until.elementLocated(selector(key));
    await this.driver.wait(found, patienceMilliseconds, `waiting for ${key}`);
    await this.waitFor(`document.querySelector('[data-topmost]:not([inert])')?.getAnimations().length === 0`);
    return this.driver.wait(found, patienceMilliseconds);
  }

  async has(key: string): Promise<boolean> {
    return (await this.driver.findElements(selector(key))).length > 0;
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
      `document.querySelector('[data-topmost]:not([inert])')?.textContent.includes(${JSON.stringify(text)})`,
    );
  }

  async photograph(path: string): Promise<void> {
    await this.driver.sleep(900);
    writeFileSync(path, await this.driver.takeScreenshot(), 'base64');
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function withBrowser(name: string, use: (browser: Browser) => Promise<void>): Promise<void> {
  if (name !== 'firefox' && name !== 'webkit') {
    throw new Error('the browser is firefox or webkit');
  }
  const port = await freePort();
  const server = spawn(kinds[name].driver, [`--port=${port}`], { stdio: 'ignore' });
  try {
    const url = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${url}/status`)).toPass({ timeout: patienceMilliseconds });
    const driver = await new Builder().usingServer(url).withCapabilities(kinds[name].capabilities()).build();
    try {
      await use(new Browser(driver));
    } finally {
      await driver.quit();
    }
  } finally {
    server.kill();
  }
}
