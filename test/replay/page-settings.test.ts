// What is raced, and where the race stands, are what the page's controls and its address say.
import { beforeAll, expect, test } from 'vitest';
import { replayHtml } from '../../src/replay/html.js';
import { describeInBrowser } from '../browser.js';
import { figure, frames, lane, press, setNumber, soon, steps, text, visit } from './driving.js';
import { replaying, scratchFiles } from './modules.js';

const write = scratchFiles();
let file = '';
beforeAll(async () => {
  file = write('replay.html', await replaying(replayHtml));
});

const addressOf = async (page) => new URLSearchParams((await page.evaluate('location.hash')).slice(1));
const field = (page, name) => soon(async () => (await addressOf(page)).get(name));

describeInBrowser('the settings of the replay', (open) => {
  const graphBox = async () => {
    const page = await visit(open, file, 'problem=colouring');
    await press(page, 'Paste or type…');
    return { page, box: page.getByLabel('Paste a graph'), colours: page.getByLabel('Colours', { exact: true }) };
  };

  test.each([
    ['1 2\n2 3\n1 3', '3 3 1-2 1-3 2-3'],
    ['5 4\n4 3', /^3 /],
    ['2 3 1-2 2-3', '2 3 1-2 2-3'],
  ])('read %j, typed key by key, as they read it pasted', async (graph, input) => {
    const { page, box, colours } = await graphBox();
    await box.focus();
    await page.keyboard.press('Control+a');
    for (const key of graph) {
      await page.keyboard.type(key);
      await frames(page);
    }
    await field(page, 'instance').toMatch(input);
    const typed = [await colours.inputValue(), await page.locator('.picture').first().textContent()];

    const other = await graphBox();
    await other.box.fill(graph);
    await field(other.page, 'instance').toMatch(input);
    expect([await other.colours.inputValue(), await other.page.locator('.picture').first().textContent()]).toEqual(
      typed,
    );
  });

  test('race only what the box holds, whatever the number of colours', async () => {
    const { page, box } = await graphBox();
    await setNumber(page, 'Colours', '4');
    await soon(() => box.inputValue()).toMatch(/^4 10 /);

    for (const refused of ['p edge 3 1\ne 1 9', '5 101']) {
      await box.fill(refused);
      await soon(() => page.locator('.lane').count()).toBe(0);
      const complaint = await page.getByRole('alert').textContent();
      await setNumber(page, 'Colours', '5');
      await frames(page);
      await text(page.getByRole('alert')).toBe(complaint);
      expect([await page.locator('.lane').count(), await box.inputValue()]).toEqual([0, refused]);
    }
    await box.fill('a,b\nb,c');
    await field(page, 'instance').toBe('5 3 1-2 2-3');

    await box.fill('2 3 1-2');
    await field(page, 'instance').toBe('2 3 1-2');
    await setNumber(page, 'Colours', '4');
    await field(page, 'instance').toBe('4 3 1-2');
    expect(await box.inputValue()).toBe('4 3 1-2');

    await setNumber(page, 'Colours', '');
    await field(page, 'instance').toBeNull();
    await page.getByLabel('Goal').selectOption('best');
    await soon(() => page.locator('.lane').count()).toBe(2);
  });

  test('keep the place and the delay in the address while the race plays', async () => {
    const page = await visit(open, file, 'problem=queens&instance=12');
    await press(page, 'Play');
    await page.getByLabel('Delay').fill('20');
    await field(page, 'delay').toBe('20');
    await soon(async () => Number((await addressOf(page)).get('step'))).toBeGreaterThan(40);
    await page.reload();
    await steps(lane(page, 'naive')).toBeGreaterThan(40);
    expect(await page.getByLabel('Delay').inputValue()).toBe('20');
  });

  test('stop on the way back to a far place, and keep it', async () => {
    const page = await visit(open, file, 'problem=queens&instance=20&solver=naive&step=900000000');
    const caption = text(lane(page, 'naive').locator('.caption'));
    await caption.toContain('Running again to step 900,000,000');
    await page.keyboard.press('Escape');
    await text(lane(page, 'naive').locator('.caption')).toContain('Stopped on the way to step 900,000,000');
    await press(page, 'Play');
    await text(lane(page, 'naive').locator('.caption')).toContain('Running again');
    await press(page, 'Pause');
    await text(lane(page, 'naive').locator('.caption')).toContain('Stopped on the way to step 900,000,000');
    await field(page, 'step').toBe('900000000');
    await page.keyboard.press('Home');
    await page.keyboard.press('ArrowRight');
    await soon(() => figure(lane(page, 'naive'), 'nodes')).toBe(1);
  });

  test('offer a few solvers and then all, and give each lane a colour of its own', async () => {
    const { page } = await open(file);
    const boxes = page.getByRole('checkbox');
    expect(await boxes.count()).toBe(5);
    await press(page, '13 more…');
    expect(await boxes.count()).toBe(18);
    for (const name of ['csp-forward', 'csp-mrv']) await page.getByRole('checkbox', { name }).check();
    await press(page, 'Show fewer');
    expect(await boxes.count()).toBe(7);
    const colours = await page
      .locator('.lane')
      .evaluateAll((lanes) => lanes.map((one) => getComputedStyle(one).borderTopColor));
    expect(new Set(colours).size).toBe(4);
  });
});
