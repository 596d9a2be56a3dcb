import { expect, test } from '../support/test';

test('the launcher leads to the options, which last', async ({ player, page }) => {
  await player.open();
  await player.inspect('launcher');
  await player.tap('options');
  await player.sees('reduced motion');
  await player.inspect('options');
  await player.tap('language-fr');
  await player.sees('musique');
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
  await player.tap('yourData');
  await player.inspect('your-data');
  await page.reload();
  await player.sees('échecs');
  await player.choose('about');
  await player.hears('Deux jeux');
  await player.inspect('about');
  await player.press('Escape');
  await expect(player.item('about')).toBeFocused();
});
