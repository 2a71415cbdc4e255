// The goal `best`, through the commands.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { solve } from '../../src/index.js';
import { describeUnless, lackOf } from '../needs.js';
import { cli, parseCsv, readCsv, scratch } from './harness.js';

const SMALL = '10 6:4 5:3 8:7';

const module = (name: string, body: string) =>
  `export default { name: '${name}', problem: 'knapsack', optimise({ items }, probe) { ${body} } };`;

/** It shows each of these packings of SMALL after one more node, and then does `last`. */
const showing = (name: string, packings: string[], last: string) =>
  module(
    name,
    `for (const one of ${JSON.stringify(packings)}) { probe.place(0, 1); probe.solution([...one].map(Number)); } ${last}`,
  );

/** Prints these lines for SMALL, and then runs `last`. */
const program = (lines: string[], last = '') =>
  `${lines.map((line) => `echo '${line}'`).join('; ')}; : {instance}${last}`;

async function run(args: string[], files = {}) {
  const cwd = scratch(files);
  const output = await cli([...args, '--count-only', '--out', 'out'], { cwd });
  const fields = ({ solver, status, confirmed, objective, nodes_to_best }) => [
    solver,
    [status, confirmed, objective, nodes_to_best].map((field) => field || '-').join(' '),
  ];
  const [results, summary] = ['results.csv', 'summary.csv'].map((name) => readCsv(cwd, 'out', name));
  const ranks = Object.fromEntries(summary.map(({ solver, rank }) => [solver, rank]));
  return {
    ...output,
    text: output.stdout.replace(/\s+/g, ' '),
    results,
    rows: Object.fromEntries(results.map(fields)),
    ranks,
  };
}

describe('a run', () => {
  test('has each objective, and tells finding from proving', async () => {
    const { rows, text, results, cwd } = await run([SMALL]);
    expect(rows).toMatchObject({ naive: 'ok true 13 10', bound: 'ok true 13 8', table: 'ok true 13 -' });
    expect(Object.keys(results[0]).slice(-4)).toEqual(['invocation', 'objective', 'nodes_to_best', 'stat_cells']);
    expect(text).toContain('The best is 13.');
    expect(text).toMatch(/Finding and proving .* naive 10 4 29% .* bound 8 2 20%/);
    expect(readFileSync(join(cwd, 'out', 'report.html'), 'utf8')).toContain('bound after 8 nodes: 13');
  });

  test('takes no solver at its word', async () => {
    const files = {
      'nothing.mjs': module('nothing', 'return { solution: items.map(() => 0), objective: 13 };'),
      'heavy.mjs': module('heavy', 'return { solution: [1, 1, 1] };'),
      'none.mjs': module('none', 'return {};'),
      'bare.mjs': module('bare', 'return [0, 1, 1];'),
      'misnamed.mjs': module('misnamed', 'return { taken: [0, 1, 1] };'),
      'forgets.mjs': showing('forgets', ['011'], 'return { solution: [1, 1, 0] };'),
      'counts.mjs':
        "export default { name: 'counts', problem: 'knapsack', solve: () => ({ count: 1, solution: [0, 0, 0] }) };",
    };
    const { results, status } = await run([SMALL, '--solvers', '.'], files);
    expect(status).toBe(1);
    expect(
      Object.fromEntries(results.map((row) => [row.solver, `${row.status}: ${row.message.split('. ')[0]}`])),
    ).toEqual({
      nothing: 'wrong: found 0 as the best, but table shows a solution that reaches 13',
      heavy: 'wrong: its solution is wrong: it weighs 14, and the capacity is 10',
      none: 'wrong: found no solution, but table shows a solution that reaches 13',
      bare: 'error: optimise returned [ 0, 1, 1 ], not { solution?, nodes? }',
      misnamed: 'error: optimise returned { taken: [ 0, 1, 1 ] }, not { solution?, nodes? }',
      forgets: 'wrong: it ended with a solution that reaches 11, though it had shown one that reaches 13',
      counts: 'unsupported: it has no optimise, which the goal best needs',
    });
  });

  test('keeps the best that a solver had shown when a limit stopped it, and ranks by that', async () => {
    const files = {
      'hangs.mjs': showing('hangs', ['100', '011'], 'for (;;);'),
      'walks.mjs': showing('walks', ['010', '110'], 'for (;;) probe.place(0, 0);'),
      'dives.mjs': showing('dives', ['001'], 'const dive = () => 1 + dive(); dive();'),
      'empty.mjs': showing('empty', [], 'for (;;) probe.place(0, 0);'),
    };
    const { rows, ranks, text } = await run([SMALL, '--solvers', '.', '--timeout', '1s', '--max-nodes', '50'], files);
    expect(rows).toEqual({
      hangs: 'timeout - 13 2',
      walks: 'node-limit - 11 2',
      dives: 'stack-overflow - 8 1',
      empty: 'node-limit - - -',
    });
    expect(ranks).toEqual({ hangs: '1', walks: '2', dives: '3', empty: '4' });
    expect(text).toContain('The best that was shown is 13, by hangs, and nothing confirms');
  });

  test('stops a solver at its timeout, however often it improves', async () => {
    const problem = `export default { name: 'p', parse: Number, verify() {}, maximise: (_, [value]) => value, sets: { s: ['1'] },
      solvers: [{ name: 'climbs', optimise(_, probe) { for (let value = 0; ; value++) probe.solution([value]); } }] };`;
    const { rows } = await run(['--problem', './p.mjs', '--timeout', '300ms'], { 'p.mjs': problem });
    expect(rows.climbs).toMatch(/^timeout - \d+ -$/);
  });

  test('finds a solver wrong that gives a worse solution once it is timed', async () => {
    const cwd = scratch({
      'sly.mjs': module('sly', "return { solution: 'nodes' in probe ? [0, 1, 1] : [0, 0, 0] };"),
    });
    const { stdout, status } = await cli([SMALL, '--solvers', './sly.mjs', '--rounds', '1'], { cwd });
    expect([status, stdout.replace(/\s+/g, ' ')]).toEqual([1, expect.stringContaining('its best is 0, and was 13')]);
  });

  test('in shards comes to the same as a whole one', async () => {
    const args = ['uncorrelated', '--n', '12', '--symmetries', '2', '--max-nodes', '900', '--solvers', 'fits,bound'];
    const cwd = scratch();
    for (const shard of [1, 2])
      await cli([...args, '--count-only', '--shard', `${shard}/2`, '--out', `s${shard}`], { cwd });
    await cli(['merge', 's1', 's2', '--out', 'all'], { cwd });
    const withoutRun = (rows) => rows.map(({ run, ...row }) => row);
    const { results } = await run(args);
    expect(withoutRun(readCsv(cwd, 'all', 'results.csv'))).toEqual(withoutRun(results));
    expect(new Set(results.map((row) => `${row.status} ${row.objective > '0'}`))).toEqual(
      new Set(['ok true', 'node-limit true']),
    );
  });
});

describe('a program', () => {
  test('is told the goal, claims its last solution, and keeps its best under a timeout', async () => {
    const programs = {
      improves: program(['1,0,0', 'taken: [0, 1, 1]', 'value 13'], '; test $BENCH_GOAL = best || kill $$'),
      json: program(['{"value": 13, "taken": [0.0, 1.0, 1.0]}', 'indices: [0, 0, 1]']),
      bits: program(['011 nodes=4']),
      worsens: program(['0 1 1', '1 1 0']),
      stops: program(['1 1 0']),
      value: program(['13']),
      hangs: program(['1 0 0', '1 1 0'], "; printf '0 1 1'; sleep 60"),
    };
    const execs = Object.entries(programs).flatMap(([name, command]) => ['--exec', `${name}=${command}`]);
    const { rows } = await run([SMALL, ...execs, '--solvers', 'table', '--timeout', '2s']);
    expect(rows).toEqual({
      table: 'ok true 13 -',
      improves: 'ok true 13 -',
      json: 'ok true 13 -',
      bits: 'ok true 13 -',
      worsens: 'wrong - - -',
      stops: 'wrong - - -',
      value: 'unsupported - - -',
      hangs: 'timeout - 11 -',
    });
  });

  test.each([
    ['a line for each', '0 1 1\\n1 0 0\\n', 'ok ok'],
    ['a wrong one before a right one', '1 1 1\\n1 0 0\\n', 'wrong ok'],
    ['a remark after each', '0 1 1\\nvalue 13\\n1 0 0\\nvalue 9\\n', 'ok ok'],
    ['improvements, and a count after each', '1 0 0\\n0 1 1 count=1\\n0 1 0\\n1 0 0 count=1\\n', 'ok ok'],
    [
      'improvements alone, before a knapsack of another size',
      '1 0 0\\n0 1 1\\n1\\n',
      'unsupported unsupported',
      '4 9:4',
    ],
    ['improvements alone', '1 0 0\\n0 1 1\\n0 1 0\\n1 0 0\\n', 'unsupported unsupported'],
  ])('that takes a set may print %s', async (_, output, statuses, second = '4 9:4 5:3 1:1') => {
    const files = { 'two.txt': `${SMALL}\n${second}\n` };
    const { results } = await run(
      ['two.txt', '--solvers', 'table', '--exec', `all=: {set}; printf '${output}'`],
      files,
    );
    expect(results.flatMap((row) => (row.solver === 'all' ? row.status : [])).join(' ')).toBe(statuses);
  });
});

describe('check', () => {
  const files = {
    'class/nothing.mjs': module('nothing', 'return { solution: items.map(() => 0) };'),
    'class/right.ts': `export { default } from ${JSON.stringify(resolve('src/solvers/knapsack/sorted.ts'))};`,
    'first.mjs':
      "export default { name: 'first', problem: 'knapsack', solve: ({ items }) => ({ count: 1, solution: items.map(() => 0) }) };",
  };

  test('fails a solver that takes nothing, and draws a better solution', async () => {
    const { stdout, status } = await cli(['check', 'class/nothing.mjs', 'first.mjs'], { cwd: scratch(files) });
    expect(status).toBe(1);
    expect(stdout.replace(/\s+/g, ' ')).toContain(
      'nothing fails on 5 7:3: found 0 as the best, but the known best is 7. It missed this better solution: value weight item 1 7 3',
    );
    expect(stdout).toContain('first: it met no goal. Under best, it has no optimise');
  });

  test('grades a class', async () => {
    const args = ['check', 'class', '--set', 'subset-sum', '--n', '6', '--format', 'csv'];
    const sheet = parseCsv((await cli(args, { cwd: scratch(files) })).stdout);
    expect(sheet.map(({ cases, passed, status }) => [cases, passed, status].join())).toEqual(['5,0,wrong', '5,5,ok']);
  });

  test('and a run take the goal to mean the problems that have it', async () => {
    expect((await cli(['check', 'fractional', 'sat', '--goal', 'best'])).stdout).toMatch(
      /─\nsat +colouring +passed.*\nfractional +knapsack +passed.*\n$/,
    );
    const { results } = await run(['--goal', 'best', '--n', '4', '--head', '1']);
    expect(new Set(results.map(({ problem }) => problem))).toEqual(new Set(['knapsack']));
  });

  test('asks for the fewest colours only of a solver that optimises', async () => {
    const { stdout } = await cli(['check', 'mrv', 'csp-mrv', 'dsatur', '--problem', 'colouring']);
    expect(stdout).toMatch(
      /^mrv .* passed .* all\ncsp-mrv .* passed .* all\ndsatur .* passed .* first, unique, all, best\n$/m,
    );
  });
});

describeUnless(lackOf('git'), 'the gate', () => {
  test.each([
    ['claims a worse solution', showing('mine', ['110'], 'return { solution: [1, 1, 0] };'), 'has the status wrong'],
    ['gets less far', showing('mine', ['100'], 'for (;;) probe.place(0, 0);'), 'ends with a worse solution'],
  ])('fails an edit that %s', async (_, edited, sentence) => {
    const cwd = scratch({ 'mine.mjs': showing('mine', ['011'], 'for (;;) probe.place(0, 0);') });
    const git = (...args: string[]) =>
      execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@t', ...args], { cwd });
    for (const args of [
      ['init', '-q'],
      ['add', '.'],
      ['commit', '-qm', 'first'],
    ])
      git(...args);
    writeFileSync(join(cwd, 'mine.mjs'), edited);
    const args = [
      SMALL,
      '--solvers',
      './mine.mjs',
      '--against',
      'HEAD',
      '--fail-above',
      '5%',
      '--count-only',
      '--max-nodes',
      '9',
    ];
    const { stdout, stderr, status } = await cli(args, { cwd });
    expect([status, (stdout + stderr).replace(/\s+/g, ' ')]).toEqual([1, expect.stringContaining(sentence)]);
  });
});

describe('solve', () => {
  test('gives the chromatic number, whatever number of colours the graph comes with', async () => {
    const cwd = scratch({ 'five.txt': '1 2\n2 3\n3 4\n4 5\n5 1\n' });
    const endOf = async (...args: string[]) => (await cli(['solve', ...args, '--goal', 'best'], { cwd })).stdout;
    expect(await endOf('graphs/myciel4')).toMatch(/\n5 colours, and 4 are not enough \(sat, \d+ nodes\)\.\n$/);
    expect(await endOf('five.txt', '--format', 'line')).toMatch(/^[123,]{9} count=1 objective=3\n$/);
    expect(await endOf('five.txt', '--colours', '2')).toContain('3 colours, and 2 are not enough');
    expect(solve('colouring', '1 2 1-2', { goal: 'best' })).toEqual({ count: 1, solution: '1,2', objective: 2 });
  });

  test('draws the best so far where a limit stops it, and traces a cut', async () => {
    const stopped = await cli(['solve', SMALL, '--solver', 'naive', '--max-nodes', '5']);
    expect([stopped.status, stopped.stdout]).toEqual([
      1,
      expect.stringMatching(/in all +11 +7.*\n.*best that was found: 11/),
    ]);
    const { stdout } = await cli(['solve', SMALL, '--solver', 'bound', '--trace']);
    expect(stdout).toContain('place item 2, left out  → cut: nothing better than 8; undo 2');
    expect(stdout).toContain('The best value is 13 (bound, 10 nodes: 8 to find it, 2 to prove it).');
  });
});

describe('a problem of your own', () => {
  const problem = (members: string) => ({
    'p.mjs': `const domains = (n) => Array.from({ length: n }, () => [1, 2, 3]);
      const costs = [{ variables: [0, 1], cost: (a, b) => 2 * a - b }];
      export default { name: 'p', parse: Number, ${members} };`,
    'lines.txt': '2\n',
  });
  const stated = 'constraints: (n) => ({ domains: domains(n), constraints: [], costs })';
  const solved = (members: string, ...args: string[]) =>
    cli(['solve', 'lines.txt', '--problem', './p.mjs', '--format', 'line', ...args], {
      cwd: scratch(problem(members)),
    });

  test.each([
    [stated, [], '1,3 count=1 objective=-1'],
    [stated, ['--goal', 'all'], '1,1 count=9'],
    [`${stated}, defaultGoal: 'first'`, [], '1,1 count=1'],
    [`${stated}, maximise: (_, [a, b]) => b - 2 * a`, [], '1,3 count=1 objective=1'],
    [
      'constraints: (n) => ({ domains: domains(n), constraints: [] }), maximise: (_, [a, b]) => a * b',
      [],
      '3,3 count=1 objective=9',
    ],
  ])('with %s %s is solved by the general solvers', async (members, args, line) => {
    expect(await solved(members, ...args)).toMatchObject({ stdout: `${line}\n`, stderr: '', status: 0 });
  });

  test.each([
    [`${stated}, maximise: (_, [a]) => a`, 'it gives 1, and must give -1: the sum of the costs, with the opposite'],
    [`${stated}, minimise: () => {}`, 'minimise failed: it must return a finite number, not undefined'],
    [`${stated}, minimise: () => 1, maximise: () => 1`, 'give it "minimise" or "maximise", not both'],
    ['constraints: (n) => ({ domains: domains(n), constraints: [], cost: costs })', 'where "costs" is expected'],
    [`${stated}, minimize: () => 1`, 'write "minimize" as "minimise"'],
    ['constraints: (n) => ({ domains: domains(n), constraints: [] })', 'For best, a problem needs "minimise"'],
    ["verify() {}, minimise: () => 1, solvers: [{ name: 'a', solve() {} }]", 'no solver of p has optimise'],
    [
      'constraints: (n) => ({ domains: domains(n), constraints: [], costs: [{ variables: [5], cost() {} }] })',
      'costs[0] is on variable 5',
    ],
  ])('with %s is refused', async (members, message) => {
    expect(await solved(members, '--goal', 'best')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });

  test('two heuristics that agree do not confirm each other, while a third solver can do better', async () => {
    const solver = (name: string, pick: number) => `{ name: '${name}', optimise: () => ({ solution: [${pick}] }) }`;
    const solvers = [solver('greedy', 1), solver('other', 1), solver('exact', 2)];
    const { stderr } = await solved(
      `verify() {}, maximise: (_, [pick]) => pick, solvers: [${solvers}]`,
      '--solver',
      'other',
    );
    expect(stderr).toContain('found 1 as the best, but exact shows a solution that reaches 2');
  });

  test("a set's best is believed until a solution beats it", async () => {
    const sets = "sets: { s: [{ input: '2', best: 0 }, { input: '3', best: -2 }] }";
    const { results, stderr } = await run(['--problem', './p.mjs', '--solvers', 'csp'], problem(`${stated}, ${sets}`));
    expect(stderr).toContain('the set s gives the best as 0, but csp-fast shows a solution that reaches -1');
    expect(results.map(({ status }) => status)).toEqual(['ok', 'wrong']);
  });
});
