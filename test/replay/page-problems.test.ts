import { describe, expect, test } from 'vitest';
import { pageProblems } from '../../src/replay/page-problems.js';
import { problems } from '../bundled.js';
import { queensModule, replaying, scratchFiles } from './modules.js';

const write = scratchFiles();

describe('the page holds', () => {
  test('each bundled problem, with the solvers that report steps, and opens on the set', async () => {
    const pages = await replaying(pageProblems, { solvers: ['dlx', 'naive'], goal: 'unique' }, 'classic/ai-escargot');
    expect(pages[0].start).toMatchObject({
      input: expect.stringMatching(/^1....7.9/),
      goal: 'unique',
      solvers: ['dlx', 'naive'],
    });
    expect(pages[0].sets[0].instances).toHaveLength(9);
    expect(pages.map(({ solvers }) => solvers.map(({ name }) => name))).toEqual(
      Object.values(problems).map(({ solvers }) =>
        solvers.flatMap(({ name }) => (/^(fast.*|csp-fast|sat|table|v8)$/.test(name) ? [] : name)),
      ),
    );
  });

  test('the names of vertices, and known counts', async () => {
    const [first, ...others] = await replaying(
      pageProblems,
      { colours: [2] },
      write('map.csv', 'Peru,Chile\nChile,Bolivia\n'),
    );
    expect(first.start).toMatchObject({ input: '2 3 1-2 2-3', labels: ['Peru', 'Chile', 'Bolivia'] });
    const instances = others.flatMap(({ sets }) => sets).flatMap(({ instances }) => instances);
    expect(instances.find(({ input }) => input === '8').known).toEqual({ atLeast: 92, atMost: 92 });
  });

  test("a module's problem first, and the module by its path if its name is taken", async () => {
    const path = write('mrv.ts', queensModule('mrv', 'probe.place(0, 1); return { count: 0 };'));
    const [first] = await replaying(pageProblems, { solvers: [path, 'mrv'] });
    expect(first.start).toMatchObject({ input: '6', solvers: [path, 'mrv'] });
  });

  test('each setting of a module, made with its own values', async () => {
    const solve = 'solve(n, max, probe) { probe.place(0, k); return { count: 0 }; }';
    const path = write('tuned.ts', `export default ({ k }) => ({ name: 'tuned', problem: 'queens', k, ${solve} });`);
    const [first] = await replaying(pageProblems, { solvers: [path], params: { k: [1, 3] } });
    expect(first.start.solvers).toEqual(['tuned[k=1]', 'tuned[k=3]']);
    expect(
      first.solvers.slice(-2).map(({ source, setting }) => new Function(`return ${source}`)()()(setting).k),
    ).toEqual([1, 3]);
  });
});

describe('a clear refusal of', () => {
  test.each([
    ['fast', 'fast does not report its steps'],
    ['mvr', 'Did you mean "mrv"?'],
    ['naive,boolean,copy,mrv,stack', 'at most 4'],
    ['mirror,dsatur', 'mirror does not solve'],
  ])('--solvers %s', async (solvers, message) => {
    await expect(replaying(pageProblems, { solvers: solvers.split(',') })).rejects.toThrow(message);
  });

  test('a graph that is too large to draw', async () => {
    await expect(replaying(pageProblems, {}, 'deep')).rejects.toThrow('20,000 vertices, and at most 100 can be drawn');
  });

  test.each([
    ['silent.ts', queensModule('silent', 'probe.check(); return { count: 0 };'), 'must call probe.place'],
    [
      'node.mjs',
      `import fs from 'node:fs'; ${queensModule('node', 'return fs;')}`,
      /cannot be bundled.*node:fs.*node.mjs:1/,
    ],
    ['shape.cjs', 'module.exports = () => 1;', 'A solver looks like'],
    ['throws.js', "throw new Error('oh');", 'threw Error: oh'],
    ['exits.js', 'process.exit(0);', 'called process.exit(0)'],
  ])('%s', async (name, source, message) => {
    const refusal = replaying(pageProblems, { solvers: [write(name, source)] });
    await expect(refusal).rejects.toMatchObject({ name: 'UsageError' });
    await expect(refusal).rejects.toThrow(message);
  });
});
