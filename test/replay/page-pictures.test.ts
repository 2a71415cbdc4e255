import { readdirSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { replayHtml } from '../../src/replay/html.js';
import { describeInBrowser } from '../browser.js';
import { problems } from '../bundled.js';
import { frames, lane, soon, steps, text, visit } from './driving.js';
import { replaying, scratchFiles } from './modules.js';

const EXAMPLES = readdirSync('examples/problems').filter((name) => name.endsWith('.ts'));

/** It places 0, 1 and 2, whatever its other members are. */
const counting = (members) => `export default {
  name: 'three', parse: Number, verify() {}, sets: { one: ['1'] }, ${members},
  solvers: [{ name: 'counts', solve(_, max, probe) {
    for (const value of [0, 1, 2]) probe.place(value, value);
    return { count: 1, solution: [0, 1, 2] };
  } }],
};`;
const OWN = {
  bare: counting('describe: (_, seat, guest) => ["Ann", "Bo", "Cy"][guest] + " in seat " + seat'),
  text: counting('draw: (_, values) => "<b>  " + values.join("-") + "\\n</b>"'),
  whole: counting('draw: (_, values) => [[values[2].toFixed(1)]]'),
  solved: `export default { name: 'pair', parse: Number, sets: { one: ['1'] }, constraints: () => ({
    domains: [[1, 2], [1, 2]], constraints: [], draw: ([a, b]) => a.toFixed() + " and " + b.toFixed(),
  }) };`,
};

const write = scratchFiles();
const pages = {};
beforeAll(async () => {
  const files = [
    ['bundled', undefined],
    ...EXAMPLES.map((name) => [name, `examples/problems/${name}`]),
    ...Object.entries(OWN).map(([name, source]) => [name, write(`${name}.mjs`, source)]),
  ];
  for (const [name, problem] of files)
    pages[name] = write(`${name}.html`, await replaying(replayHtml, problem ? { problem } : {}));
}, 120_000);

const all = (card, selector) => soon(() => card.locator(selector).allTextContents());

/** In the page: whether each part is on the screen, and the least size of the text in the pictures. */
function measure() {
  const boxes = [...document.querySelectorAll('.controls, .picture, .caption')].map((one) =>
    one.getBoundingClientRect(),
  );
  const texts = [...document.querySelectorAll('.picture :is(text, td, pre, .chip, .name)')].filter(
    (one) => one.textContent && one.getBoundingClientRect().width > 0,
  );
  const sizeOf = (one) => {
    const { a, b } = one.getScreenCTM?.() ?? { a: 1, b: 0 };
    return Number.parseFloat(getComputedStyle(one).fontSize) * Math.hypot(a, b);
  };
  return {
    isInView: boxes.every(({ bottom }) => bottom <= innerHeight),
    spills: document.documentElement.scrollWidth > innerWidth,
    leastText: Math.min(99, ...texts.map(sizeOf)),
  };
}

describeInBrowser('the pictures of the replay', (open) => {
  const at = (name, address, options?) => visit(open, pages[name], address, options);

  test("show a problem's rows of cells as a grid, with the latest change marked, and its words in the tree", async () => {
    const page = await at('knights-tour.ts', 'instance=3+1&solver=plain&step=3');
    const plain = lane(page, 'plain');
    await all(plain, 'tr').toEqual(['1..', '..2', '3..']);
    await all(plain, 'td.latest').toEqual(['3']);
    await all(plain, '.tree text').toEqual(expect.arrayContaining(['move 2 to c2', 'move 3 to a1']));
    await page.evaluate("location.hash = 'instance=3+1&solver=plain&step=9'");
    await text(plain.locator('.caption')).toBe('Undo move 8 to b1');
    await all(plain, 'tr:last-child > :nth-child(2).undone').toEqual(['.']);
  });

  test('mark the variable that has no value left and those to blame, in the drawing and among the domains', async () => {
    const page = await at('australia.ts', 'solver=csp&solver=csp-backjump&step=7');
    for (const card of [lane(page, 'csp'), lane(page, 'csp-backjump')]) {
      await text(card.locator('.reasons')).toBe('No value was left to try for SA, because of WA = red and NT = green');
      await all(card, '.stuck').toEqual(['SA = ?', 'SA']);
      await all(card, '.stuck + * .just-pruned').toEqual(['red', 'green']);
      await all(card, '.cause').toEqual(['WA = red', expect.stringMatching(/^NT/), 'red', 'green']);
      await soon(async () => new Set(await card.locator('.tree text').allTextContents())).toEqual(
        new Set(['red', 'green']),
      );
    }
    await text(lane(page, 'csp-backjump').locator('.caption')).toBe(
      'Backjump: undo NT = green and the 4 guesses after it',
    );
  });

  test('show domains shrink and grow back', async () => {
    const page = await at('australia.ts', 'solver=csp-forward&step=1');
    const forward = lane(page, 'csp-forward');
    await all(forward, ':is(.just-pruned, .ruled-out)').toEqual(['red', 'red']);
    for (let step = 0; step < 3; step++) await page.keyboard.press('ArrowRight');
    await text(forward.locator('.caption')).toBe('Undo WA = red');
    await all(forward, ':is(.just-pruned, .ruled-out)').toEqual([]);
  });

  test('list the values of a problem with no drawing in its words, where 0 is a value like any other', async () => {
    await all(await at('bare', 'step=2'), '.picture .chip').toEqual(['Ann in seat 0', 'Bo in seat 1']);
  });

  test('are no wider than 8 cm on paper', async () => {
    const page = await at('bundled', 'solver=mrv', { viewport: { width: 1800, height: 1100 } });
    await page.emulateMedia({ media: 'print' });
    expect((await page.locator('.picture').first().boundingBox()).width).toBeCloseTo((8 * 96) / 2.54, 0);
  });

  test('show text as it is', async () => {
    await all(await at('text', 'step=2'), 'pre').toEqual(['<b>  0-1\n</b>']);
  });

  test('say so where a drawing fails, and list the values in its place', async () => {
    const page = await at('whole', 'step=2');
    await text(page.locator('.picture .complaint')).toMatch(/^The problem's draw failed/);
    await all(page, '.picture .chip').toEqual(['x0 = 0', 'x1 = 1']);
    await page.keyboard.press('End');
    await soon(() => page.locator('.picture').innerText()).toMatch(/^2\.0\s*$/);
  });

  test('keep the drawing of constraints for a solution', async () => {
    const page = await at('solved', 'solver=csp&step=1');
    await all(page, '.picture .latest').toEqual(['1']);
    expect(await page.locator('.complaint:not(:empty)').count()).toBe(0);
    await page.keyboard.press('End');
    await soon(() => page.locator('.picture').innerText()).toBe('1 and 1');
  });

  test.each([
    ...Object.keys(problems).map((name) => ['bundled', `problem=${name}`]),
    ...EXAMPLES.map((name) => [name, '']),
    ['exams.ts', 'solver=csp&solver=csp-backjump&solver=csp-forward'],
    ['exams.ts', 'solver=csp&solver=csp-backjump&solver=csp-forward&solver=csp-mrv'],
    ['bundled', 'problem=queens&instance=40'],
  ])('of %s#%s are in view on a projector, and legible there and on a phone', async (name, address) => {
    const page = await at(name, `${address}&step=7`, { viewport: { width: 1280, height: 720 } });
    await steps(page.locator('.lane').first()).toBe(7);
    if (name !== 'bundled') expect(await page.locator('.lane').first().locator('.drawing').isVisible()).toBe(true);
    const projector = await page.evaluate(measure);
    await page.setViewportSize({ width: 390, height: 664 });
    await frames(page);
    const phone = await page.evaluate(measure);
    expect([projector.isInView, projector.spills, phone.spills]).toEqual([true, false, false]);
    expect(Math.min(projector.leastText, phone.leastText)).toBeGreaterThan(8.5);
  });

  test.each(['', 'problem=colouring', 'problem=queens&instance=40'])(
    'of two solvers at #%s are in view with the controls on a phone',
    async (address) => {
      const page = await at('bundled', address, { viewport: { width: 390, height: 664 } });
      await frames(page);
      expect(await page.evaluate(measure)).toMatchObject({ isInView: true });
    },
  );
});
