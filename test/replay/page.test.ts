import { mkdtempSync, readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { benchmark } from '../../src/index.js';
import { replayHtml } from '../../src/replay/html.js';
import { describeInBrowser } from '../browser.js';
import { LEETCODE_JS } from '../functions/tutorials.js';
import { figure, frames, lane, press, setNumber, soon, steps, text, visit } from './driving.js';
import { queensModule, replaying, scratchFiles } from './modules.js';

const WIKIPEDIA_SOLVED = '534678912672195348198342567859761423426853791713924856961537284287419635345286179';
const MARKUP = '</script><img src=x>';

const write = scratchFiles();
const pageOf = async (name, options?, ref?) => write(name, await replaying(replayHtml, options, ref));
const modules = (bodies) =>
  Object.entries(bodies).map(([name, body], at) =>
    write(`${at}-${name.replace(/\W/g, '')}.ts`, queensModule(name, body)),
  );

const PLACE = 'probe.place(0, 1);';
const FAILING = {
  [MARKUP]: `${PLACE} throw new Error(${JSON.stringify(MARKUP)});`,
  deep: `${PLACE} const dive = () => dive() + 1; return { count: dive() };`,
  loops: `${PLACE} probe.place(1, 3); probe.place(2, 5); for (;;);`,
};
const LYING = {
  liar: `${PLACE} return { count: 1, solution: new Array(n).fill(1) };`,
  quitter: `${PLACE} return { count: 0 };`,
  claimer: `${PLACE} return { count: 1 };`,
};

const DICE = `import { readFileSync } from 'node:fs';
let sides;
export default {
  name: 'dice', parse: Number, verify() {},
  sets: { one: ['1'], other: readFileSync(new URL(import.meta.url), 'utf8').split('\\n').slice(0, 1) },
  solvers: [{ name: 'rolls', async setup() { sides = await 500; }, async solve(_, max, probe) {
    while (Math.random() * sides > 1) { probe.place(0, 1); probe.undo(0); }
    return { count: 1, solution: [1] };
  } }],
};`;

// Each page is written once, for both browsers.
let [file, failing, lying, dice, tutorial, catching] = ['', '', '', '', '', ''];
let [lies, rolls] = [[], 0];
beforeAll(async () => {
  const [solvers, problem] = [modules(LYING), write('dice.mjs', DICE)];
  const count = async (options) =>
    (await benchmark({ ...options, countOnly: true, out: mkdtempSync(problem) })).results;
  file = await pageOf('replay.html', {}, 'classic/wikipedia');
  failing = await pageOf('failing.html', { solvers: [...modules(FAILING), 'mrv'] });
  lying = await pageOf('lying.html', { solvers, goal: 'first' });
  const demo = "require('node:assert').ok(document.title); sloppy = 1; solveSudoku(null);";
  tutorial = await pageOf(
    'tutorial.html',
    {
      solvers: [write('sudoku.js', LEETCODE_JS.replace('let i', 'i') + demo), 'mrv'],
    },
    'classic/wikipedia',
  );
  const template = readFileSync('examples/template.ts', 'utf8').replace('    search();', 'try { search(); } catch {}');
  catching = await pageOf('catching.html', { solvers: [write('catching.ts', template)] }, 'classic/wikipedia');
  dice = await pageOf('dice.html', { problem, seed: 7 });
  lies = await count({ sets: ['queens/6'], solvers, goal: 'first' });
  [{ nodes: rolls }] = await count({ problem, sets: ['one'], seed: 7 });
});

describeInBrowser('the replay page', (open) => {
  const at = (address, options?) => visit(open, file, address, options);

  test('shows the best so far and each cut, and judges a claim to be best', async () => {
    const page = await at('problem=knapsack&instance=10+6:4+5:3+8:7&solver=bound&step=21');
    const bound = lane(page, 'bound');
    await text(bound.locator('.caption')).toBe('Cut: 8 at best here, which does not beat 13');
    expect(await figure(bound, 'best')).toBe(13);
    await soon(() => bound.locator('.tree > div .cut').getAttribute('d')).toMatch(/^M/);
    await page.keyboard.press('End');
    await text(bound.locator('.caption')).toBe('The best is 13: 8 nodes to find it, and 2 to prove it');

    await page.goto(`${page.url().split('#')[0]}#problem=colouring&instance=1+3+1-2+2-3+1-3&solver=naive`);
    await page.getByLabel('Goal').selectOption('best');
    await press(page, 'Play');
    await text(lane(page, 'dsatur').locator('.caption')).toMatch(/^The best is 3/);
  });

  test('plays, pauses, follows the slider, and ends on the solution with the published counts', async () => {
    const { page } = await open(file);
    const naive = lane(page, 'naive');
    await press(page, 'Play');
    await steps(naive).toBeGreaterThan(1);
    await press(page, 'Pause');
    await frames(page);
    const paused = await figure(naive, 'steps');
    await page.getByLabel('Delay').fill('1');
    await frames(page);
    expect(await figure(naive, 'steps')).toBe(paused);

    await page.getByLabel('Delay').fill('500');
    await press(page, 'Play');
    await page.getByLabel('Delay').fill('0');
    await text(page.getByRole('status')).toBe('mrv needed 51 nodes, and naive 4,208: about 83 times as many.');
    expect([await figure(naive, 'checks'), await figure(naive, 'backtracks')]).toEqual([37_652, 4157]);
    await text(naive.locator('.picture')).toBe(WIKIPEDIA_SOLVED);
    await text(lane(page, 'mrv').locator('.picture')).toBe(WIKIPEDIA_SOLVED);
  });

  test("replays a tutorial's function from what it writes on the board", async () => {
    const { page } = await open(tutorial);
    const mine = lane(page, 'sudoku.js');
    await page.keyboard.press('End');
    await text(page.getByRole('status')).toBe('mrv needed 51 nodes, and sudoku.js 4,208: about 83 times as many.');
    expect(await figure(mine, 'backtracks')).toBe(4157);
    await text(mine.locator('.picture')).toBe(WIKIPEDIA_SOLVED);
  });

  test('steps through queens by keyboard, on a phone', async () => {
    const { page } = await open(file, { viewport: { width: 360, height: 700 } });
    await page.getByLabel('Problem').selectOption('N-Queens');
    for (const name of ['bitmask', 'dlx']) await page.getByRole('checkbox', { name, exact: true }).check();
    await setNumber(page, 'N', '8');
    await page.getByRole('button', { name: 'more…' }).click();
    expect(await page.getByRole('checkbox', { name: 'stack' }).isDisabled()).toBe(true);
    const naive = lane(page, 'naive');
    await page.keyboard.press('End');
    await text(naive.locator('.caption')).toBe('92 solutions');
    expect(await figure(naive, 'nodes')).toBe(2056);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);

    await setNumber(page, 'N', '4');
    for (const key of ['Right', 'Right', 'Right', 'Right', 'Left']) await page.keyboard.press(`Arrow${key}`);
    await text(naive.locator('.caption')).toBe('Undo row 2, column 3');
    expect(await naive.locator('.undone').count()).toBe(1);
    expect(await naive.getByRole('listitem').allTextContents()).toEqual(['1row 1, column 1']);
    await page.keyboard.press('Home');
    await steps(naive).toBe(0);
  });

  test("names a formula's clauses as they force, fail and are learned", async () => {
    const page = await at('problem=sat&instance=4+-1+-3+4+0+-1+-3+-4+0&solver=learning&step=4');
    const learning = lane(page, 'learning');
    const told = () => soon(() => learning.locator('.caption, .reasons li').allTextContents());
    await told().toEqual(['Forced: x4 = true', 'By clause 1: ¬x1 ∨ ¬x3 ∨ x4']);
    expect(await learning.locator('.cause').count()).toBe(2);
    await page.keyboard.press('ArrowRight');
    await told().toEqual(['Conflict: x1 = true, x3 = true and x4 = true', 'Clause 2 is false: ¬x1 ∨ ¬x3 ∨ ¬x4']);
    expect(await learning.locator('.in-conflict').count()).toBe(3);
    await page.keyboard.press('ArrowRight');
    await told().toEqual(['Backjump: undo x2 = true and the guess after it', 'It learns the clause ¬x1 ∨ ¬x3']);
    await page.keyboard.press('ArrowRight');
    await told().toEqual(['Forced: x3 = false', 'By a learned clause: ¬x1 ∨ ¬x3']);
    await page.keyboard.press('End');
    await text(learning.locator('.tally')).toBe('True clauses: 2 of 2');
    expect(await learning.locator('.picture .mark').allTextContents()).toEqual(['T', 'T', 'F', 'T']);
  });

  test('draws a formula with no variables', async () => {
    const page = await at('problem=sat');
    await press(page, 'Paste or type…');
    await page.getByLabel('Paste a formula').fill('p cnf 0 0');
    await text(lane(page, 'units').locator('.tally')).toBe('True clauses: 0 of 0');
    await press(page, 'Jump to the end');
    await text(lane(page, 'units').locator('.badge')).toBe('Solved');
    expect(await page.locator('.track').innerHTML()).not.toMatch(/NaN|Infinity/);
  });

  test('ends the search of a solver that catches where it really ends', async () => {
    const { page } = await open(catching);
    const template = lane(page, 'template');
    // Long enough for the first span to be recorded, and for the solver to have returned after it.
    await page.waitForTimeout(500);
    await page.keyboard.press('End');
    await text(template.locator('.badge')).toBe('Solved');
    expect(await figure(template, 'nodes')).toBe(4208);
  });

  test('marks the place in a pattern and in its text, and then the match', async () => {
    const page = await at(`problem=regex&instance=${encodeURIComponent('/[ab]+c/ "<abc"')}&solver=naive&step=4`);
    const naive = lane(page, 'naive');
    const marked = async (selector) => (await naive.locator(selector).allTextContents()).join('');
    await text(naive.locator('.caption')).toBe('Guess [ab] on "b" at 2 (column 1)');
    expect([await marked('.pattern .latest'), await marked('.text .latest')]).toEqual(['[ab]', 'b']);
    await page.keyboard.press('End');
    await expect.poll(() => marked('.text .answer')).toBe('abc');
  });

  test("shows a project's versions by name, and a backjump past a package", async () => {
    const two = { '1.0.0': {}, '2.0.0': {} };
    const c = { '1.0.0': { a: '1' }, '2.0.0': { a: '1' } };
    const project = JSON.stringify({ root: { a: '*', b: '*', c: '*' }, packages: { a: two, b: two, c } });
    const page = await at(`problem=packages&instance=${encodeURIComponent(project)}&solver=backjump&step=7`);
    const backjump = lane(page, 'backjump');
    await text(backjump.locator('.caption')).toBe('Backjump: undo a@2.0.0 and the guess after it');
    await text(backjump.locator('.reasons')).toBe('No version was left to try for c, because of a 2.0.0');
    expect(await backjump.locator('.picture .undone').allTextContents()).toEqual(['2.0.0', '2.0.0']);
  });

  test('points out a clash in a pasted puzzle, and solves it once that is typed over', async () => {
    const { page } = await open(file);
    await press(page, 'Paste or type…');
    await page.getByLabel('Paste a puzzle').fill('1'.repeat(80));
    await text(page.getByRole('alert')).toContain('80 cells');
    await page.getByLabel('Paste a puzzle').fill('1 . . 1\n. . . .\n. . . .\n. . . .');
    await text(page.getByRole('alert')).toContain('r1c1 and r1c4 both hold 1');
    expect(await page.locator('[aria-invalid=true]').count()).toBe(2);

    await page.getByLabel('Row 1, column 2').focus();
    await page.keyboard.type('234');
    await page.getByLabel('Goal').selectOption('all');
    await press(page, 'Jump to the end');
    // 288 grids, shared equally among the 24 first rows.
    await text(lane(page, 'mrv').locator('.caption')).toBe('12 solutions');

    await page.getByLabel('Paste a puzzle').fill(`0123456789ABCDEF${'.'.repeat(240)}`);
    await text(lane(page, 'mrv').locator('.picture')).toBe('123456789ABCDEFG');
  });

  test('colours a graph, marks a vertex that has no colour left, and refuses one too large to draw', async () => {
    const { page } = await open(file);
    await page.getByLabel('Problem').selectOption('Graph colouring');
    await page.getByRole('combobox', { name: /^Graph/ }).selectOption({ label: 'graphs/petersen' });
    await page.getByLabel('Goal').selectOption('all');
    await press(page, 'Jump to the end');
    const naive = lane(page, 'naive');
    await text(naive.locator('.caption')).toBe('120 solutions');

    await press(page, 'Paste or type…');
    await page.getByLabel('Paste a graph').fill('2 3 1-2 2-3 1-3');
    for (let step = 0; step < 2; step++) await press(page, 'Step forward');
    await text(naive.locator('.caption')).toBe('Guess vertex 2, colour 2');
    expect(await naive.locator('.stuck').count()).toBe(1);

    await page.getByLabel('Paste a graph').fill('2 101');
    await text(page.getByRole('alert')).toContain('at most 100 can be drawn');
  });

  test('stops on the way to the end of an endless search, and steps both ways from there', async () => {
    const { page } = await open(file);
    await page.getByLabel('Problem').selectOption('N-Queens');
    await page.getByRole('checkbox', { name: 'mrv', exact: true }).uncheck();
    await setNumber(page, 'N', '20');
    const naive = lane(page, 'naive');
    await press(page, 'Jump to the end');
    await steps(naive).toBeGreaterThan(200_000);
    await press(page, 'Pause');
    await frames(page);
    const paused = await figure(naive, 'steps');
    await press(page, 'Step forward');
    await steps(naive).toBe(paused + 1);
    await press(page, 'Step back');
    await press(page, 'Step back');
    await steps(naive).toBe(paused - 1);
  });

  test('keeps the race in its address, with the names of a pasted graph, and comes back to it', async () => {
    const page = await at('problem=colouring');
    await press(page, 'Paste or type…');
    await page.getByLabel('Paste a graph').fill('Peru,Chile\nChile,Bolivia\nBolivia,Peru');
    await text(lane(page, 'mrv').locator('.picture')).toBe('PeruChileBolivia');
    expect(await page.getByLabel('Colours', { exact: true }).inputValue()).toBe('3');
    await setNumber(page, 'Colours', '2');
    await page.getByRole('checkbox', { name: 'dsatur' }).check();
    await page.getByLabel('Goal').selectOption('all');
    for (let step = 0; step < 2; step++) await page.keyboard.press('ArrowRight');
    await soon(() => page.evaluate('location.hash')).toContain('step=2');

    await page.reload();
    await text(lane(page, 'naive').locator('.caption')).toBe('Guess Chile, colour 2');
    expect(await page.locator('h2').allTextContents()).toEqual(['naive', 'mrv', 'dsatur']);
    expect(await page.getByLabel('Goal').inputValue()).toBe('all');
    await page.keyboard.press('End');
    await soon(() => page.locator('.badge').allTextContents()).toEqual(Array(3).fill('No solution'));

    await page.evaluate("location.hash = 'problem=queens&solver=absent&solver=dlx'");
    await soon(() => page.locator('h2').allTextContents()).toEqual(['dlx']);
    expect(await page.getByText('this page has no solver "absent"').count()).toBe(1);
  });

  test('takes its shortcuts after a click on any control, and says when more is counted than found', async () => {
    const page = await at('problem=queens&instance=4&solver=naive&delay=500');
    const [box, mirror] = [page.getByRole('checkbox', { name: 'mirror' }), lane(page, 'mirror')];
    const controls = [
      box,
      page.getByLabel('Delay'),
      page.getByLabel('N', { exact: true }).locator('..').locator('span'),
    ];
    for (const [clicks, control] of controls.entries()) {
      await control.click();
      await page.keyboard.press('ArrowRight');
      await steps(mirror).toBe(clicks + 1);
    }
    await press(page, 'Step forward');
    await page.keyboard.press('Space');
    await text(page.locator('.play')).toBe('Pause');
    await page.keyboard.press('Space');
    await text(page.locator('.play')).toBe('Play');

    await page.evaluate("location.hash = 'problem=queens&instance=4&solver=mirror&step=13'");
    await text(mirror.locator('.caption')).toBe('Solution 1 found');
    expect(await figure(mirror, 'solutions')).toBe(1);
    await soon(async () => (await mirror.locator('.tree text').allTextContents()).sort().join('')).toBe('11223344');
    await page.keyboard.press('End');
    await text(mirror.locator('.caption')).toBe('2 solutions: 1 found, and 1 more counted');
    expect(await figure(mirror, 'solutions')).toBe(2);
  });

  test("shows how users' solvers fail, keeps their words as text, and lets the others go on", async () => {
    const { page } = await open(failing);
    await press(page, 'Jump to the end');
    await soon(() => page.locator('.badge').allTextContents()).toEqual([
      'Error',
      'Stack overflow',
      'Stalled',
      'Solved',
    ]);
    await text(lane(page, MARKUP).locator('.caption')).toBe(MARKUP);
    expect(await figure(lane(page, 'loops'), 'nodes')).toBe(3);
    expect(await page.locator('img').count()).toBe(0);
  });

  test('calls an answer wrong in the words of a run, and asks another solver where no count is known', async () => {
    const { page } = await open(lying);
    await press(page, 'Jump to the end');
    expect(lies.map(({ status }) => status)).toEqual(['wrong', 'wrong', 'wrong']);
    const captions = async () => (await page.locator('.caption').allTextContents()).map((line) => line.toLowerCase());
    await soon(captions).toEqual(lies.map(({ message }) => `${message.toLowerCase()}.`));

    await setNumber(page, 'N', '25');
    await page.keyboard.press('End');
    await text(lane(page, 'quitter').locator('.caption')).toBe('Found no solution, but fast shows one.');
  });

  test('awaits a solver, gives it the random numbers of a run, and leaves a lone count unconfirmed', async () => {
    const { page } = await open(dice);
    await page.getByLabel('Goal').selectOption('all');
    await press(page, 'Jump to the end');
    await text(page.locator('.badge')).toBe('Unconfirmed');
    expect(rolls).toBeGreaterThan(0);
    expect(await figure(lane(page, 'rolls'), 'nodes')).toBe(rolls);
  });
});
