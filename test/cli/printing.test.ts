// What `solve --trace`, `list` and `convert` print.
import { describe, expect, it } from 'vitest';
import { problems } from '../bundled.js';
import { cli, scratch } from './harness.js';

describe('solve --trace', () => {
  it('draws the search of four queens as a tree, with a line for each of its 16 nodes', async () => {
    const { stdout } = await cli(['solve', '--n', '4', '--trace']);
    const steps = stdout.split('\n').filter((line) => line.includes('place'));
    expect(steps).toHaveLength(16);
    expect(steps.slice(0, 8)).toEqual([
      'place row 1, column 1',
      '│ place row 2, column 3  → dead end; undo 1',
      '│ place row 2, column 4',
      '│ │ place row 3, column 2  → dead end; undo 3',
      'place row 1, column 2',
      '│ place row 2, column 4',
      '│ │ place row 3, column 1',
      '│ │ │ place row 4, column 3  → solution 2,4,1,3; undo 4',
    ]);
  });

  it('shows forced values, which are no nodes', async () => {
    const { stdout } = await cli(['solve', '3.1..42.23......', '--solvers', 'propagate', '--trace']);
    expect(stdout.match(/^forced /gm)).toHaveLength(10);
    expect(stdout).toContain('→ solution 3214142323414132');
    expect(stdout).not.toContain('place');
  });
});

describe('list', () => {
  it('names every problem, solver and bundled set in one screen', async () => {
    const { stdout } = await cli(['list']);
    const words = stdout.split(/[\s,]+/);
    for (const { name, solvers, sets } of Object.values(problems)) {
      const named = [...solvers, ...sets.filter(({ origin }) => !origin)];
      expect(words).toEqual(expect.arrayContaining([name, ...named.map((one) => one.name)]));
    }
    expect(stdout.trimEnd().split('\n').length).toBeLessThanOrEqual(24);
    expect(stdout).toContain('list --problem NAME');
  });

  it('gives parents, marks the default solvers, and tells bundled sets from absent ones, in 100 columns', async () => {
    const { stdout } = await cli(['list', '--problem', 'sudoku']);
    expect(stdout).toMatch(/^ {2}boolean \* +naive +The recursion/m);
    expect(stdout).toMatch(/^ {2}copy +boolean /m);
    expect(stdout).toMatch(/^ {2}hard +20 +bundled /m);
    expect(stdout).toMatch(/^ {2}top95 +95 +absent /m);
    expect(stdout).toContain('backtrack-bench download NAME');
    expect(stdout.split('\n').filter((line) => line.length > 100)).toEqual([]);
  });

  it('keeps to the problem that is named', async () => {
    const { stdout } = await cli(['list', '--problem', 'queens']);
    expect(stdout.match(/^\S.* (solvers|sets)$/gm)).toEqual(['N-Queens solvers', 'N-Queens sets']);
    expect(stdout).not.toContain('download');
  });
});

describe('convert', () => {
  const [ONE, OTHER] = ['3.1..42.23......', '4..1......322...'];
  const cwd = scratch({
    'sheet.csv': `Homework\r\n\r\nname;Puzzle\r\na;${ONE.replaceAll('.', '0')}\r\nb;${OTHER}\r\n`,
    'torn.txt': `${ONE}\n${OTHER.slice(1)}\n${OTHER}\n`,
    'triangle.col': 'p edge 3 3\ne 1 2\ne 2 3\ne 1 3\n',
  });

  it.each([
    [['sheet.csv'], `${ONE}\n${OTHER}\n`],
    [['sheet.csv', '--head', '1'], `${ONE}\n`],
    [['torn.txt', '--skip-bad'], `${ONE}\n${OTHER}\n`],
    [['triangle.col', '--colours', '3'], '3 3 1-2 1-3 2-3\n'],
  ])('%j prints only one-line forms', async (args, stdout) => {
    expect(await cli(['convert', ...args], { cwd })).toMatchObject({ status: 0, stdout });
  });

  it('prints nothing of a damaged file, and names the line', async () => {
    const { status, stdout, stderr } = await cli(['convert', 'torn.txt'], { cwd });
    expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining('torn.txt:2')]);
  });
});

it('a command that is suggested under npx cannot fetch a package, and keeps its flags', async () => {
  const { stderr } = await cli(['no-such-set'], { env: { npm_command: 'exec' } });
  expect(stderr).toContain('npx --no -- backtrack-bench list');
});
