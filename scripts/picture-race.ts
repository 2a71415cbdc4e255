// Makes docs/images/race.png: three solvers on one puzzle, after the same number of steps.
import { mkdirSync, writeFileSync } from 'node:fs';
import { withLauncher } from '../src/load/launcher.js';
import { BUNDLED_PROBLEMS } from '../src/problems/index.js';
import { replayHtml } from '../src/replay/html.js';
import { launchBrowser } from './browsers.js';

const STEPS = 64;
const FOLDER = new URL('../docs/images/', import.meta.url);

const options = { solvers: ['naive', 'mrv', 'propagate'] };
const request = { ref: 'classic/ai-escargot', options, problems: BUNDLED_PROBLEMS };
const html = await withLauncher({ warn: console.error }, (launcher) => replayHtml(request, launcher));

const browser = await launchBrowser();
try {
  const page = await browser.newPage({ viewport: { width: 1080, height: 900 } });
  await page.setContent(html);
  for (let step = 0; step < STEPS; step++) await page.keyboard.press('ArrowRight');
  await page
    .locator('[data-figure=steps]', { hasText: String(STEPS) })
    .nth(2)
    .waitFor();

  const [bar, track] = await Promise.all(['.bar', '.track'].map((part) => page.locator(part).boundingBox()));
  if (!bar || !track) throw new Error('The page shows no race');
  const clip = { x: track.x - 8, y: bar.y, width: track.width + 16, height: track.y + track.height + 8 - bar.y };
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(new URL('race.png', FOLDER), await page.screenshot({ clip, fullPage: true }));
} finally {
  await browser.close();
}
