import { Board } from '../chess/board';
import { expect, test } from '../support/test';

test('a crashed Worker gives a message, and the game goes on', async ({ player, page, expectedErrors }) => {
  // A C++ exception has no text in the console.
  expectedErrors.push(/WebAssembly|^$/);
  // The first job's Worker is given no program.
  await page.addInitScript(() => {
    let spoiled = false;
    window.Worker = class extends Worker {
      constructor(url: string | URL, options?: WorkerOptions) {
        super(url, options);
        if (String(url).includes('job_worker') && !spoiled) {
          spoiled = true;
          this.postMessage({ kind: 'start' });
        }
      }
    };
  });
  const board = new Board(player);
  await player.open('game=chess');
  await player.tap('singlePlayer', 'play');
  await board.tap('e2e4');
  await player.isTold('The computer could not find a move, and will try again');
  await player.hears('black');

  await page.workers()[0].evaluate(() => {
    dispatchEvent(new MessageEvent('message', { data: { kind: 'action', action: { $type: 'Nonsense' } } }));
  });
  await expect(page.getByRole('alert')).toContainText('Parlor has stopped');
  await expect(player.top).toBeHidden();
  await player.inspect('crashed');
  await player.press('Enter');
  await board.shows('e4', 'white pawn');
});

test('an old browser gets a sentence in its language, and downloads nothing', async ({ page, site }) => {
  await page.addInitScript(() => {
    const lacks: Record<string, () => unknown> = {
      exceptions: () => (WebAssembly.validate = () => false),
      segmenter: () => Reflect.deleteProperty(Intl, 'Segmenter'),
      inert: () => Reflect.deleteProperty(HTMLElement.prototype, 'inert'),
      containers: () => (CSS.supports = () => false),
      modules: () =>
        Reflect.set(window, 'Worker', function () {
          return { terminate: () => undefined };
        }),
    };
    lacks[new URLSearchParams(location.search).get('lacks') ?? '']();
  });
  for (const lack of ['exceptions', 'segmenter', 'inert', 'containers', 'modules']) {
    await page.goto(`${site.url}?lang=fr&lacks=${lack}`);
    await expect(page.locator('body')).toHaveText(/^\s*Parlor a besoin d’un navigateur[^.]*\.\s*$/, {
      useInnerText: true,
    });
  }
  expect(site.requested.filter((name) => /\.(js|css|wasm)$/.test(name))).toEqual([]);
});

test.describe('with scripts turned off', () => {
  test.use({ javaScriptEnabled: false });

  test('the sentence is given in every language', async ({ page, site }) => {
    await page.goto(site.url);
    for (const words of ['a newer browser', 'un navegador más reciente', 'un navigateur plus récent']) {
      await expect(page.getByText(words)).toBeVisible();
    }
    await expect(page.getByRole('button')).toHaveCount(0);
  });
});
