import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { advice } from '../../src/cli/show/summary.js';
import { renderCharts } from '../../src/report/html/charts.js';
import { renderPage } from '../../src/report/html/page.js';
import { describeInBrowser } from '../browser.js';
import { moduleOf, QUICK, SLOW, summaryOf } from '../made-runs.js';

const MARKUP = `</svg></title><img src=x.png><script>throw 1</script>"'&amp;`;
const NAMES = ['<b>bold</b>', 'faulty', '__proto__', `"]+'\\`, `\u0007\uffff${'W'.repeat(200)}`];

const hostile = summaryOf([
  {
    name: MARKUP,
    text: MARKUP,
    symmetries: 2,
    solvers: NAMES.map((name, index) => ({
      name,
      parent: NAMES[0],
      nodes: 10 ** index,
      status: (id: number) => (index === 1 && id === 0 ? ('wrong' as const) : undefined),
    })),
  },
  { name: 'x'.repeat(200), solvers: [SLOW, QUICK], bySize: true },
]);

const race = summaryOf([
  {
    instances: 6,
    solvers: [
      SLOW,
      { name: 'cheat', status: (id) => (id ? undefined : 'wrong') },
      moduleOf({ name: 'mine', nodes: 9, ns: 8000, slowdown: (id) => (id === 4 ? 100 : 1) }),
      { name: 'tuned', ns: 90 },
    ],
  },
]);

const students = summaryOf([
  {
    text: 'An idea that takes a line to explain.',
    solvers: Array.from({ length: 30 }, (_, at) =>
      moduleOf({ name: `student${at}`, ns: 1000 + 99 * at, status: () => (at < 20 ? 'wrong' : undefined) }),
    ),
  },
]);

describeInBrowser('report.html', (open) => {
  let folder: string;
  let file: string;
  let raceFile: string;
  let classFile: string;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'report-'));
    file = join(folder, 'report.html');
    writeFileSync(file, await renderPage(hostile, advice));
    raceFile = join(folder, 'race.html');
    writeFileSync(raceFile, await renderPage(race, advice));
    classFile = join(folder, 'class.html');
    writeFileSync(classFile, await renderPage(students, advice));
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test("users' names stay text", async () => {
    const { page } = await open(file);
    expect(await page.locator('img, b, script:not(body > :nth-last-child(2))').count()).toBe(0);
    expect(await page.locator('h2').first().textContent()).toContain(MARKUP);
    const labels = await page.locator('svg text').allTextContents();
    expect(labels).toEqual(expect.arrayContaining([NAMES[0], NAMES[2], NAMES[3]]));
  });

  test('the ranking sorts by any column, by value, with empty cells last', async () => {
    const { page } = await open(raceFile);
    const table = page.locator('.sortable').first();
    const order = async (label?: string) => {
      if (label) await table.locator('button', { hasText: label }).click();
      return (await table.locator('tbody th').allTextContents()).join(' ');
    };
    expect(await order()).toBe('tuned slow mine cheat');
    expect(await order('speedup')).toBe('mine tuned slow cheat');
    expect(await order('speedup')).toBe('tuned mine slow cheat');
    expect(await order('solver')).toBe('cheat mine slow tuned');
  });

  test('the first screen of a class has the failure, and a link to the ranking', async () => {
    const { page } = await open(classFile, { viewport: { width: 1280, height: 720 } });
    const isInView = async (selector: string) => {
      const { y, height } = await page.locator(selector).first().boundingBox();
      return y >= 0 && y + height <= 720;
    };
    expect(await page.locator('.headline').textContent()).toMatch(/^On mazes, student0, .* gave a wrong answer/);
    expect([await isInView('.headline'), await isInView('nav a')]).toEqual([true, true]);
    await page.locator('nav a').first().click();
    expect(await isInView('th:has-text("rank")')).toBe(true);
  });

  test('in print nothing stays folded, and no heading is a button, which would not be repeated', async () => {
    const { page } = await open(classFile);
    const folded = page.locator('details:not([open]) table').first();
    expect(await folded.isVisible()).toBe(false);
    await page.emulateMedia({ media: 'print' });
    expect(await folded.evaluate((table) => table.checkVisibility())).toBe(true);
    expect(
      await page
        .locator('thead button')
        .first()
        .evaluate((button) => getComputedStyle(button).display),
    ).toBe('contents');
  });

  const OUTLIER = 'maze m4: mine 4.00 ms, slow 400 µs';

  test('a mark tells its instance on hover and on focus', async () => {
    const { page } = await open(raceFile);
    const [mark, tip] = [page.locator(`[aria-label="${OUTLIER}"]`), page.locator('#tip')];
    await mark.hover();
    expect(await tip.textContent()).toBe(OUTLIER);
    await mark.focus();
    await page.keyboard.press('ArrowRight');
    expect(await tip.textContent()).toBe('maze m5: mine 48.0 µs, slow 480 µs');
    await page.keyboard.press('Escape');
    expect(await tip.isVisible()).toBe(false);
  });

  test('a tap near a mark is enough', async () => {
    const { page } = await open(raceFile, { hasTouch: true, viewport: { width: 390, height: 800 } });
    const mark = page.locator(`[aria-label="${OUTLIER}"]`);
    await mark.scrollIntoViewIfNeeded();
    const { x, y } = (await mark.boundingBox()) ?? { x: 0, y: 0 };
    await page.touchscreen.tap(x - 6, y - 6);
    expect(await page.locator('#tip:visible').textContent()).toBe(OUTLIER);
  });

  test('without scripts it still says where a solver loses, and on paper it fits', async () => {
    const { page } = await open(raceFile, { javaScriptEnabled: false, viewport: { width: 700, height: 900 } });
    expect(await page.locator('details[open] summary').innerText()).toContain(
      'mine does worst on maze m4 (10.0x as long)',
    );
    expect(await page.locator('details[open] code').first().innerText()).toContain(
      'replay "walls 4" --solvers slow,/class/mine.ts',
    );
    expect(await page.locator('svg title').allTextContents()).toContain(OUTLIER);
    await page.emulateMedia({ media: 'print' });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(700);
  });

  test('a command that wraps keeps its words whole', async () => {
    const { page } = await open(raceFile);
    const command = page.locator('details[open] code').first();
    const { lines, broken } = await command.evaluate((code) => {
      code.style.cssText = 'display: block; width: 12ch';
      const [text, range] = [code.firstChild as Text, document.createRange()];
      const broken = [...text.data.matchAll(/[a-z]+/g)].filter(({ 0: word, index }) => {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1;
      });
      range.selectNode(text);
      return { lines: range.getClientRects().length, broken: broken.map(([word]) => word) };
    });
    expect(lines).toBeGreaterThan(1);
    expect(broken).toEqual([]);
  });

  test('a phone needs no sideways scroll, and can read every chart', async () => {
    const { page } = await open(file, { viewport: { width: 375, height: 700 } });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    const heights = await page
      .locator('svg text')
      .evaluateAll((texts) => texts.map((text) => text.getBoundingClientRect()).map((box) => box.width && box.height));
    expect(Math.min(...heights.filter(Boolean))).toBeGreaterThanOrEqual(9);
  });

  test('charts follow the dark page', async () => {
    const { page } = await open(file, { colorScheme: 'dark' });
    const fills = await page
      .locator('svg text')
      .evaluateAll((all) => all.filter((text) => text.textContent).map((text) => getComputedStyle(text).fill));
    const ink = await page.evaluate(() => getComputedStyle(document.body).color);
    expect(new Set(fills)).toEqual(new Set([ink]));
    expect(ink).toBe('rgb(230, 233, 238)');
  });

  test('each chart for slides is a well-formed SVG file', async () => {
    const { page } = await open(file);
    const charts = await renderCharts(hostile);
    const errors = await page.evaluate(
      (charts) =>
        charts.map(
          ({ svg }) =>
            new DOMParser().parseFromString(svg, 'image/svg+xml').querySelector('parsererror')?.textContent ?? '',
        ),
      charts,
    );
    expect(errors).toEqual(Array(9).fill(''));
  });
});
