// Faulty solvers, files and problems, as each command meets them.
import { describe, expect, test } from 'vitest';
import { PUZZLES, workspace } from '../bench/small-solvers.js';
import { cli, parseCsv, scratch } from './harness.js';

const COUNTED = ['--count-only', '--format', 'csv'];
const prose = (text: string) => text.replace(/\s+/g, ' ');
const wordsIn = (csv: string) =>
  parseCsv(csv).map(({ solver, status, confirmed }) => `${solver} ${confirmed === 'false' ? 'unconfirmed' : status}`);

/** The solutions of n are the numbers below it. Each solver leaves some out. */
const below = (solvers: Record<string, number>, set = "['7']") => `export default {
  name: 'below', parse: Number, sets: { some: ${set} },
  verify: (n, [value]) => (value >= 0 && value < n ? undefined : 'out of range'),
  solvers: Object.entries(${JSON.stringify(solvers)}).map(([name, skipped]) => ({ name, solve(n, most, probe) {
    let count = 0;
    for (let value = 0; value < n - skipped && count < most; value++, count++) {
      probe.place(0, value), probe.solution([value]), probe.undo(0);
    }
    return { count, solution: [0] };
  } })),
};`;

describe("a user's problem", () => {
  const withProblem = (text: string, ...args: string[]) =>
    cli([...args, '--problem', './p.js'], { cwd: scratch({ 'p.js': text }) });

  test.each([7, 30_000])('has its first solver blamed for missing one of %i solutions, by every command', async (n) => {
    const problem = below({ buggy: 1, good: 0 }, `['${n}']`);
    const [run, check, solve, cleared] = await Promise.all([
      withProblem(problem, 'run', '--goal', 'all', ...COUNTED),
      withProblem(problem, 'check'),
      withProblem(problem, 'solve', '--goal', 'all', '--format', 'line'),
      withProblem(problem, 'solve', '--goal', 'all', '--format', 'line', '--solver', 'good'),
    ]);
    expect(wordsIn(run.stdout)).toEqual(['buggy wrong', 'good unconfirmed']);
    expect(parseCsv(run.stdout)[1].nodes).toBe(String(n));
    expect(check.stdout).toMatch(/^buggy +below +failed .*^good +below +unconfirmed/ms);
    for (const text of [run.stdout, check.stdout, solve.stderr])
      expect(prose(text)).toContain(`but good shows ${n.toLocaleString('en-US')}`);
    expect(cleared).toMatchObject({
      status: 0,
      stdout: `0 count=${n}\n`,
      stderr: expect.stringContaining('unconfirmed'),
    });
    expect([run.status, check.status, solve.status]).toEqual([1, 1, 1]);
  });

  test('with one solver that finds nothing has not passed', async () => {
    const [check, sheet, solve] = await Promise.all(
      [['check'], ['check', '--format', 'json'], ['solve']].map((args) => withProblem(below({ lazy: 99 }), ...args)),
    );
    expect(check).toMatchObject({ status: 0, stdout: expect.stringMatching(/^lazy +below +unconfirmed +0$/m) });
    expect(prose(check.stdout)).toContain('For a second opinion');
    expect(JSON.parse(sheet.stdout)).toMatchObject([{ passed: 0, status: 'unconfirmed' }]);
    expect(solve.stdout).toMatch(/No solution \(lazy\)\. This is unconfirmed/);
  });

  test('has a count in its set doubted', async () => {
    const { stdout, stderr } = await withProblem(
      below({ lazy: 99, good: 0 }, "[{ input: '7', count: 0 }]"),
      'run',
      '--solvers',
      'lazy',
      ...COUNTED,
    );
    expect(wordsIn(stdout)).toEqual(['lazy wrong']);
    expect(stderr).toContain('the set some gives the count 0, but good shows one');
  });

  test('has its reference asked on a sheet however often that has timed out', async () => {
    const cwd = scratch({
      'p.js': below({ reference: 0 }).replace('let count = 0;', 'let count = 0; while (n > 7);'),
      'set.txt': '8\n9\n10\n7\n',
      'class/denier.js': "export default { name: 'denier', solve: () => ({ count: 0 }) };",
    });
    const args = 'check class --problem ./p.js --set set.txt --timeout 300ms --format json'.split(' ');
    expect(JSON.parse((await cli(args, { cwd })).stdout)).toMatchObject([{ cases: 1, passed: 0, status: 'wrong' }]);
  });

  test.each(['{instance}', '{set}'])(
    'has its reference refuted by the solutions that a %s program prints',
    async (fed) => {
      const cwd = scratch({
        'p.js': below({ buggy: 1 }, "['3', '3 ']").replace('parse: Number', 'parse: parseInt'),
        'all.sh': `for _ in $([ -f "$1" ] && cat "$1" || echo 3); do printf '0\\n1\\n2\\n1\\ncount=3\\n'; done`,
      });
      const args = ['--problem', './p.js', '--goal', 'all', '--solvers', 'buggy,all', '--exec', `all=sh all.sh ${fed}`];
      const { stdout } = await cli([...args, ...COUNTED], { cwd });
      expect(new Set(wordsIn(stdout))).toEqual(new Set(['buggy wrong', 'all unconfirmed']));
      expect(stdout).toContain('but all shows 3');
    },
  );

  test('may have a {set} program that echoes each instance', async () => {
    const cwd = scratch({
      'p.js': `export default { name: 'split', parse: (line) => line.split(' ').map(Number),
        verify: ([sum, product], [a, b]) => (a + b === sum && a * b === product ? undefined : 'no split'),
        sets: { some: ['5 6', '5 7'] } };`,
      'echoes.sh': `while read -r line; do echo "$line"; [ "$line" = '5 6' ] && echo 2,3 || echo no solution; done < "$1"`,
    });
    const run = await cli(['--problem', './p.js', '--exec', 'echoes=sh echoes.sh {set}', ...COUNTED], { cwd });
    expect(wordsIn(run.stdout)).toEqual(['echoes ok', 'echoes unconfirmed']);
  });

  test('is refused once a solver changes what its parse hands out again', async () => {
    const problem = (parse: string) => `const PUZZLES = { one: [1, 0] };
      export default { name: 'pair', parse: ${parse}, sets: { some: ['one'] },
        verify: (grid, values) => (grid.every((given, at) => !given || given === values[at]) ? undefined : 'a given changed'),
        solvers: [
          { name: 'reader', solve: () => ({ count: 1, solution: [1, 2] }) },
          { name: 'vandal', solve: (grid) => ({ count: 1, solution: grid.fill(2) }) },
        ] };`;
    const [shared, fresh] = ['(name) => PUZZLES[name]', '(name) => [...PUZZLES[name]]'].map(problem);
    const runs = await Promise.all([
      ...[['run', ...COUNTED], ['check'], ['solve', '--solver', 'vandal']].map((args) => withProblem(shared, ...args)),
      withProblem(shared, 'run', '--solvers', 'reader', ...COUNTED),
      withProblem(fresh, 'run', ...COUNTED),
    ]);
    for (const run of runs.slice(0, 3)) {
      expect(run).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('same data each time, and vandal changes it'),
      });
    }
    expect(runs.slice(3).map(({ stdout }) => wordsIn(stdout))).toEqual([['reader ok'], ['reader ok', 'vandal wrong']]);
  });
});

test("a file's count that a solution disproves is named with its line, and earns no mark", async () => {
  const cwd = scratch({
    ...workspace(0, { lazy: 'return { count: 0 }' }),
    'set.csv': `puzzle,count\n${PUZZLES[0]},1\n${PUZZLES[0]},0\n`,
  });
  const [run, sheet, solve] = await Promise.all([
    cli(['set.csv', '--solvers', 'solvers', ...COUNTED], { cwd }),
    cli(['check', 'solvers', '--set', 'set.csv', '--format', 'json'], { cwd }),
    cli(['solve', 'set.csv', '--goal', 'all'], { cwd }),
  ]);
  expect(parseCsv(run.stdout)).toMatchObject([
    { status: 'wrong', message: expect.stringContaining('set.csv:2 gives the count 1') },
    { status: 'wrong', message: expect.stringContaining('propagate shows one') },
  ]);
  expect(JSON.parse(sheet.stdout)).toMatchObject([{ cases: 2, passed: 0 }]);
  for (const { stderr } of [run, sheet, solve])
    expect(stderr).toMatch(/set.csv:3 gives the count 0, but \w+ shows one/);
  expect(solve.status).toBe(0);
});

test('where the checker gives up, a submission may settle a case, and else it counts for no one', async () => {
  const colourer = (name: string, body: string) =>
    `export default { name: '${name}', problem: 'colouring', solve({ colours }) { ${body} } };`;
  const cwd = scratch({
    'graphs.txt': 'triangle: 3 3 1-2 1-3 2-3\nfive: 4 5 1-2 1-3 1-4 1-5 2-3 2-4 2-5 3-4 3-5 4-5\n',
    'class/denier.js': colourer('denier', 'return { count: 0 };'),
    'class/finder.js': colourer('finder', 'while (colours > 3); return { count: 1, solution: [1, 2, 3] };'),
  });
  const args = 'check class --set graphs.txt --max-nodes 1 --timeout 1s --format json'.split(' ');
  const leftOut = 'Left out for everyone, since nothing settles the answer: 1 graph (five).';
  expect(JSON.parse((await cli(args, { cwd })).stdout)).toMatchObject([
    {
      cases: 1,
      passed: 0,
      status: 'wrong',
      message: expect.stringContaining(`It missed the solution 1,2,3. ${leftOut}`),
    },
    { cases: 1, passed: 1, status: 'ok', message: leftOut },
  ]);
});

test('two solvers confirm each other where the checker gives up, but not two of one', async () => {
  const none = (name: string) =>
    `export default () => ({ name: '${name}', problem: 'colouring', solve: () => ({ count: 0 }) });`;
  const cwd = scratch({ 'a.js': none('a'), 'b.js': none('b'), 'old.js': none('a') });
  const confirmed = async (...args: string[]) => {
    const { stdout } = await cli(['2 3 1-2 1-3 2-3', '--max-nodes', '1', ...COUNTED, ...args], { cwd });
    return parseCsv(stdout)
      .map((row) => row.confirmed)
      .join();
  };
  const programs = (one: string, other: string) => ['--exec', `x=${one}`, '--exec', `y=${other}`, '--solvers', 'x,y'];
  const runs = await Promise.all([
    confirmed('--solvers', 'a.js,b.js'),
    confirmed(...programs('echo - # {file}', 'echo none # {file}')),
    confirmed('--solvers', 'a.js,old.js'),
    confirmed('--solvers', 'a.js', '--param', 'k=1,2'),
    confirmed(...programs('echo - # {file}', 'echo - # {file}')),
    confirmed('--exec', 'x=echo - # {file} {k}', '--param', 'k=1,2', '--solvers', 'x'),
  ]);
  expect(runs).toEqual(['true,true', 'true,true', ...Array(4).fill('false,false')]);
});

test('check says how many cases a solver declined, and its command for a lone number runs', async () => {
  const cwd = scratch({
    'two.js':
      "export default { name: 'two', problem: 'queens', supports: ({ n }) => n < 3, solve: ({ n }) => ({ count: 2 - n, solution: [1] }) };",
    'busy.js': `export default { name: 'busy', problem: 'sat', supports: ({ literals }) => literals.length === 0, solve: () => ({ count: 0 }) };`,
  });
  const { stdout } = await cli(['check', 'two.js', 'busy.js'], { cwd });
  expect(stdout).toContain('two declined 21 cases');
  expect(stdout).toContain('solve "2 " --problem sat');
  expect((await cli(['solve', '2 ', '--problem', 'sat', '--solver', 'busy.js'], { cwd })).status).toBe(1);
});

describe('check explains too few solutions', () => {
  const checked = async (problem: string, bug: string) =>
    prose(
      (await cli(['check', `${process.cwd()}/test/fixtures/mutants/${problem}.mjs`, '--param', `bug=${bug}`])).stdout,
    );

  test('by one that was missed, and the step that was never taken', async () => {
    expect(await checked('queens', 'greedy')).toContain(
      'It missed this solution: ┌─────────┐ │ . Q . . │ │ . . . Q │ │ Q . . . │ │ . . Q . │ └─────────┘ ' +
        'Its search took no step towards it. At the start it tried "row 1, column 1", and never took the step "row 1, column 2".',
    );
    expect(await checked('colouring', 'greedy')).toContain(
      'took 2 steps towards it, as far as "vertex 2, colour 2". There it tried "vertex 3, colour 1", and never took the step "vertex 3, colour 2".',
    );
  });

  test('by one that its search never reached, if it does not show those that it counts', async () => {
    const cwd = scratch({
      'four.js': `export default { name: 'four', problem: 'colouring', solve({ colours, neighbours }, most, probe) {
        const answer = { count: 0 };
        (function search(chosen) {
          if (chosen.length === neighbours.length) return (answer.solution ??= chosen), ++answer.count === most;
          return [1, 2, 3, 4].slice(0, colours).some((colour) => {
            if (neighbours[chosen.length].some((other) => chosen[other] === colour)) return false;
            probe.place(chosen.length, colour);
            return search([...chosen, colour]) || probe.undo(chosen.length);
          });
        })([]);
        return answer;
      } };`,
    });
    const { stdout } = await cli(['check', 'four.js'], { cwd });
    expect(prose(stdout)).toMatch(/without showing it, .* never took the step "vertex \d, colour 5"/);
  });

  test('by the smallest case under any goal', async () => {
    const cwd = scratch(
      workspace(0, { both: 'return puzzle.cells.filter(Boolean).length < 35 ? { count: 0 } : search(puzzle, 1)' }),
    );
    expect((await cli(['check', 'solvers'], { cwd })).stdout).toContain('wrong on "30-blanks", goal unique');
  });

  test('or by state that is left from an earlier solve', async () => {
    const body =
      'globalThis.first ??= puzzle.cells.join(); return first === puzzle.cells.join() ? search(puzzle, max) : { count: 0 }';
    const { stdout } = await cli(['check', 'solvers'], { cwd: scratch(workspace(0, { stale: body })) });
    expect(prose(stdout)).toContain('In a fresh process it gives another answer');
  });
});
