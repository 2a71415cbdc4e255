// What a release has made public. Add to these lists freely; whatever leaves them breaks somebody's script.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { allOptionsOf } from '../src/cli/command.js';
import { flagsOf } from '../src/cli/line.js';
import { STATUSES } from '../src/core/answers.js';
import * as library from '../src/index.js';
import { cli, readCsv, scratch } from './cli/harness.js';

const FUNCTIONS = 'allDifferent benchmark defineProblem defineSolver loadRun readSet solve sum table';
const TYPES =
  'Answer BenchmarkOptions Counter Goal Instances NamedInstance Probe Progress ReadOptions Report ResultRow ' +
  'SolveOptions SolveResult Solver SummaryRow AsyncSolver ProblemDefinition SolverOf Constraint Constraints ' +
  'Cost Optimiser OptimiserOf Optimum Reason';

const SET_FLAGS = 'problem n colours colors head sample seed size symbols skip-bad as';
const LIMIT_FLAGS = 'max-nodes timeout max-memory';
const FLAGS = {
  run:
    `${SET_FLAGS} ${LIMIT_FLAGS} solvers solver shape exec param baseline against fail-above goal symmetries rounds count-only quick ` +
    'precision plain-timing warmup give-up-after out format details open shard resume',
  report: 'format details open baseline charts',
  solve: `${SET_FLAGS} ${LIMIT_FLAGS} solvers solver shape exec param goal format trace`,
  replay: `${SET_FLAGS} solvers solver shape param goal out`,
  check: `${SET_FLAGS} ${LIMIT_FLAGS} solvers solver shape exec param set goal format`,
  profile: `${SET_FLAGS} ${LIMIT_FLAGS} solvers solver shape param goal out`,
  diff: 'fail-above format',
  merge: 'out format details open',
  list: 'problem',
  convert: SET_FLAGS,
  generate: 'count seed problem size symbols',
  download: 'problem',
};

const HEADERS = {
  'results.csv':
    'run,problem,set,instance,size,givens,symmetry,goal,solver,status,confirmed,solutions,nodes,backtracks,checks,' +
    'scans,forced,max_depth,time_ns,time_source,rounds,input,message,invocation,objective,nodes_to_best',
  'summary.csv':
    'run,problem,set,size,goal,solver,instances,solved,common,rounds,nodes_mean,nodes_geomean,checks_mean,' +
    'time_mean_ns,time_median_ns,time_p95_ns,time_max_ns,ns_per_node,baseline,speedup,speedup_low,speedup_high,' +
    'verdict,parent,parent_speedup,parent_speedup_low,parent_speedup_high,parent_node_ratio,' +
    'total_speedup,total_speedup_low,total_speedup_high,total_verdict,sample_speedup_low,sample_speedup_high,' +
    'wins,losses,par2_ns,rank,peak_bytes',
};

const words = (text: string) => text.split(' ').filter(Boolean).sort();
const undescribed = (names: string[], page: string) => {
  const text = readFileSync(page, 'utf8');
  return names.filter((name) => !new RegExp(`\`${name}\\b`).test(text));
};

test('the exports, each described in the docs', () => {
  const index = ts.createSourceFile('index.ts', readFileSync('src/index.ts', 'utf8'), ts.ScriptTarget.Latest);
  const exported = index.statements.flatMap(({ exportClause }) => exportClause.elements.map(({ name }) => name.text));
  expect(exported.sort()).toEqual(words(`${FUNCTIONS} ${TYPES}`));
  expect(Object.keys(library).sort()).toEqual(words(FUNCTIONS));
  expect(undescribed(exported, 'docs/library.md')).toEqual([]);
});

test('the commands', async () => {
  const { stdout } = await cli(['--help']);
  const section = /^Commands:\n(.*?)\n\n/ms.exec(stdout)?.[1] ?? '';
  expect([...section.matchAll(/^ {2}backtrack-bench (\w+)/gm)].map(([, name]) => name)).toEqual(Object.keys(FLAGS));
});

test.each(Object.entries(FLAGS))('the flags of %s', async (name, flags) => {
  const table = await allOptionsOf((await import(`../src/cli/commands/${name}.ts`)).default, { words: [], flags: [] });
  const declared = Object.entries(table).flatMap(([name, option]) => flagsOf(name, option));
  expect(declared.sort()).toEqual(words(flags));
});

test('the statuses and columns, each described in the docs', () => {
  expect([...STATUSES].sort()).toEqual(
    words('ok node-limit timeout stack-overflow out-of-memory unsupported invalid skipped wrong error'),
  );
  expect(undescribed([...STATUSES, ...Object.values(HEADERS).join().split(',')], 'docs/output.md')).toEqual([]);
});

// The records were written by the first release. Never write them again: they stand for the runs that users keep.
test('records of format 1 still merge and render, into the same files and columns', async () => {
  const out = scratch();
  const shards = ['shard-1', 'shard-2'].map((name) => resolve('test/fixtures/format-1', name));
  const { status, stdout } = await cli(['merge', ...shards, '--out', out]);
  expect([status, stdout]).toEqual([0, expect.stringContaining('queens: N-Queens, 3 boards, all solutions')]);

  const charts = ['sudoku', 'queens', 'colouring']
    .flatMap((name) => [name, `${name}-instances`])
    .flatMap((stem) => [`${stem}-nodes.csv`, `${stem}-time-ms.csv`]);
  expect(readdirSync(out).sort()).toEqual([...charts, ...Object.keys(HEADERS), 'report.html', 'run.jsonl'].sort());
  const read = (name: string) => readFileSync(join(out, name), 'utf8');
  for (const [name, header] of Object.entries(HEADERS)) expect(read(name).split('\n')[0]).toBe(header);
  expect(read('report.html')).toContain('<svg');
  expect(read('queens-nodes.csv')).toBe(
    'group,boolean,bitmask-mrv\nqueens N=6,152,118\nqueens N=8,2056,1360\nqueens N=10,,19744\n',
  );

  const results = readCsv(out, 'results.csv');
  expect(results).toHaveLength(22);
  expect(results.find(({ instance }) => instance === '8')).toMatchObject({
    solver: 'boolean',
    solutions: '92',
    checks: '15720',
    time_ns: '322434',
    rounds: '3',
  });
  expect(readCsv(out, 'summary.csv')[1]).toMatchObject({ set: 'classic', solver: 'bitmask-mrv', verdict: 'faster' });
});
