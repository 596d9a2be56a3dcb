import { join } from 'node:path';

import { AxeBuilder } from '@axe-core/playwright';
import { type CDPSession, expect, type Locator, type Page } from '@playwright/test';

export interface Point {
  x: number;
  y: number;
}

interface Box extends Point {
  width: number;
  height: number;
}

const sizes = [
  { width: 272, height: 480 },
  { width: 780, height: 390 },
  { width: 1280, height: 720 },
];

/** Uses the site as a person does, by touch unless it says otherwise. */
export class Player {
  #session: Promise<CDPSession> | undefined;

  constructor(
    readonly page: Page,
    readonly url: string,
  ) {}

  /** `query` is such as 'game=chess'. The seed is 1 unless it says otherwise. */
  async open(query = ''): Promise<void> {
    await this.page.goto(`${this.url}?${query}${query.includes('seed=') ? '' : '&seed=1'}`);
    await expect(this.top).toBeVisible();
  }

  /** The topmost page or dialog. */
  get top(): Locator {
    return this.page.locator('[data-topmost]:not([inert])');
  }

  /** The item of the topmost screen that has this key. */
  item(key: string): Locator {
    return this.top.locator(`[data-key="${key}"]`);
  }

  /** Until then the topmost screen may be one that is about to go, and may have a control with the same key. */
  async answered(): Promise<void> {
    await expect(this.page.locator('[data-waiting]')).toHaveCount(0);
  }

  async tap(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.answered();
      await this.item(key).tap();
    }
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  /** Tabs to each control, and presses Enter. */
  async choose(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.answered();
      await expect(this.item(key)).toBeEnabled();
      for (
        let tabs = 0;
        !(await this.item(key).evaluate((item) => item === document.activeElement));
        ++tabs
      ) {
        expect(tabs, `Tab reaches ${key}`).toBeLessThan(60);
        await this.press('Tab');
      }
      await this.press('Enter');
    }
  }

  /** Where an item is once its page has swept in, for a touch that goes by coordinates. */
  async boxOf(key: string): Promise<Box> {
    await this.item(key).waitFor();
    await expect(this.top).toHaveCSS('transform', 'none');
    await expect(this.top).toHaveCSS('translate', 'none');
    const box = await this.item(key).boundingBox();
    if (!box) {
      throw new Error(`${key} is not shown`);
    }
    return box;
  }

  async middleOf(key: string): Promise<Point> {
    const { x, y, width, height } = await this.boxOf(key);
    return { x: x + width / 2, y: y + height / 2 };
  }

  async touch(type: 'touchStart' | 'touchMove' | 'touchEnd', point?: Point): Promise<void> {
    this.#session ??= this.page.context().newCDPSession(this.page);
    await (await this.#session).send('Input.dispatchTouchEvent', { type, touchPoints: point ? [point] : [] });
  }

  async drag(from: Point, to: Point, steps = 6): Promise<void> {
    await this.touch('touchStart', from);
    for (let step = 1; step <= steps; ++step) {
      const share = step / steps;
      await this.touch('touchMove', {
        x: from.x + share * (to.x - from.x),
        y: from.y + share * (to.y - from.y),
      });
    }
    await this.touch('touchEnd');
  }

  async sees(text: string | RegExp): Promise<void> {
    await expect(this.top).toContainText(text);
  }

  async isTold(text: string | RegExp): Promise<void> {
    await expect(this.page.locator('[data-key="notice"]')).toContainText(text);
  }

  /** What a screen reader says. */
  async hears(text: string | RegExp): Promise<void> {
    await expect(this.page.locator('[data-key="announcer"]')).toContainText(text);
  }

  /** Waits for the animations that end. */
  async settle(): Promise<void> {
    await this.page.waitForFunction(() =>
      document
        .getAnimations()
        .every(
          (each) =>
            each.playState !== 'running' ||
            each.effect?.getComputedTiming().duration === Infinity ||
            Number(each.effect?.getComputedTiming().endTime) > 2000,
        ),
    );
  }

  /**
   * Fails if axe-core finds anything on this screen. With PARLOR_SCREENSHOTS=DIR it also saves a picture at each
   * size.
   */
  async inspect(name: string): Promise<void> {
    await this.settle();
    const { violations } = await new AxeBuilder({ page: this.page })
      .setLegacyMode()
      .options({ resultTypes: ['violations'] })
      .analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 200)} ${node.failureSummary ?? ''}`),
    );
    expect.soft(found, `axe-core on ${name}`).toEqual([]);

    const folder = process.env.PARLOR_SCREENSHOTS;
    const own = this.page.viewportSize();
    if (folder && own) {
      for (const size of [...sizes, own]) {
        await this.page.setViewportSize(size);
        await this.page.evaluate(
          () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
        );
        await this.settle();
        await this.page.screenshot({ path: join(folder, `${name}-${size.width}x${size.height}.png`) });
      }
    }
  }
}
