// `npm run calibrate`: how often does the harness name a false winner, and how often does it miss a true one?
// It takes about an hour. To run a part, name its machine, method or trial: `npm run calibrate -- idle harness 3%`.

import { execFileSync, spawn } from 'node:child_process';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { median } from 'simple-statistics';
import { type Ratio, verdictOf } from '../src/analysis/ratio.js';
import type { BenchmarkOptions } from '../src/index.js';
import { speedupOf } from './measuring/figures.js';
import { compile, measure, ROOT, rowOf } from './measuring/scratch.js';

interface Trial {
  name: string;
  runs: number;
  /** How many times each of the two solvers solves an instance before it answers. */
  solves: [number, number];
  options: BenchmarkOptions;
  /** For each task of plain tinybench, in the trials that it is compared on. */
  tinybenchMs?: number;
}

const HALF_A_SECOND = await solvesIn(500e6);

const TRIALS: Trial[] = [
  { name: 'same', runs: 100, solves: [1, 1], options: { sets: ['easy'], head: 20, rounds: 3 }, tinybenchMs: 200 },
  { name: '3%', runs: 50, solves: [100, 103], options: { sets: ['easy'], head: 20 }, tinybenchMs: 1000 },
  { name: 'precision', runs: 50, solves: [100, 103], options: { sets: ['easy'], head: 4, rounds: 3, precision: 0.02 } },
  { name: 'long', runs: 20, solves: [HALF_A_SECOND, HALF_A_SECOND], options: { sets: ['easy'], head: 1, rounds: 5 } },
];

function repeatingSolver(name: string, solves: number): string {
  return compile(
    name,
    `import inner from './src/solvers/sudoku/bitmask-mrv.js';
    export default {
      name: '${name}',
      problem: 'sudoku',
      solve(puzzle, maxSolutions, probe) {
        let answer;
        for (let i = 0; i < ${solves}; i++) answer = inner.solve({ ...puzzle, cells: puzzle.cells.slice() }, maxSolutions, probe);
        return answer;
      },
    };`,
  );
}

/** How many solves of the first easy puzzle take this long on this machine. */
async function solvesIn(ns: number): Promise<number> {
  const solves = 1000;
  const { results } = await measure({
    sets: ['easy'],
    head: 1,
    rounds: 1,
    solvers: [repeatingSolver('gauge', solves)],
  });
  return Math.round((solves * ns) / Number(results[0].time_ns));
}

/** Each gives a function that makes one run, and returns the second solver's speedup over the first. */
const METHODS: Record<string, (trial: Trial, solvers: string[]) => () => Promise<Ratio>> = {
  harness:
    ({ options }, solvers) =>
    async () =>
      speedupOf(rowOf(await measure({ ...options, solvers }), 'second')),

  // One process, one task after the other, and the margins that tinybench itself gives.
  tinybench: ({ options, tinybenchMs }, solvers) => {
    const program = compile(
      'plain',
      `import { readFileSync } from 'node:fs';
      import { Bench } from 'tinybench';
      import { silentProbe } from './src/core/probes.js';
      import { parseGrid } from './src/problems/sudoku/grid.js';
      ${solvers.map((path, index) => `import solver${index} from ${JSON.stringify(path)};`).join('')}
      const lines = readFileSync(process.argv[2], 'utf8').match(/^[\\d.]{81}/gm).slice(0, ${options.head});
      const bench = new Bench({ time: ${tinybenchMs}, iterations: 8, warmupTime: 100, warmupIterations: 2 });
      for (const solver of [solver0, solver1]) {
        bench.add(solver.name, () => { for (const line of lines) solver.solve(parseGrid(line), 1, silentProbe); });
      }
      console.log(JSON.stringify(bench.runSync().map(({ result }) => result.latency)));`,
    );
    return async () => {
      const output = execFileSync(process.execPath, [program, join(ROOT, 'datasets', 'easy.txt')], {
        encoding: 'utf8',
      });
      const [first, second] = JSON.parse(output);
      const [value, margin] = [first.mean / second.mean, Math.hypot(first.rme, second.rme) / 100];
      return { value, interval: { low: value * (1 - margin), high: value * (1 + margin) } };
    };
  },
};

async function runTrial(trial: Trial, method: string, runs: number): Promise<string> {
  const [first, second] = trial.solves;
  const run = METHODS[method](trial, [repeatingSolver('first', first), repeatingSolver('second', second)]);
  const tally = { faster: 0, slower: 0, tie: 0, undecided: 0 };
  const margins: number[] = [];
  let [covered, longestMs] = [0, 0];
  for (let done = 0; done < runs; done++) {
    const start = performance.now();
    const ratio = await run();
    longestMs = Math.max(longestMs, performance.now() - start);
    tally[verdictOf(ratio)]++;
    const { low = 0, high = 0 } = ratio.interval ?? {};
    margins.push(high / ratio.value - 1);
    covered += Number(low <= first / second && first / second <= high);
    if (values.verbose) console.error(`${ratio.value.toFixed(4)} (${low.toFixed(4)} to ${high.toFixed(4)})`);
  }
  const cells = [
    runs,
    tally.faster,
    tally.slower,
    tally.tie + tally.undecided,
    covered,
    `±${(100 * median(margins)).toFixed(1)}%`,
    `${(longestMs / 1000).toFixed(1)} s`,
  ];
  return cells.join(' | ');
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string' }, verbose: { type: 'boolean' } },
});
const chosen = (names: string[]): string[] => {
  const named = names.filter((name) => positionals.includes(name));
  return named.length > 0 ? named : names;
};

console.log(
  '| Trial | Method | Machine | Runs | `faster` | `slower` | Neither | Covers the truth | Median interval | Longest run |',
);
console.log('|---|---|---|--:|--:|--:|--:|--:|--:|--:|');
for (const name of chosen(TRIALS.map(({ name }) => name))) {
  for (const method of chosen(Object.keys(METHODS))) {
    for (const machine of chosen(['idle', 'busy'])) {
      const [trial] = TRIALS.filter((trial) => trial.name === name);
      if (method === 'tinybench' && trial.tinybenchMs === undefined) continue;
      // It spins until it is killed, or until this script is.
      const spin = `while (process.ppid === ${process.pid}) for (let i = 0; i < 1e8; i++);`;
      const neighbour = machine === 'busy' ? spawn(process.execPath, ['-e', spin], { stdio: 'ignore' }) : undefined;
      try {
        console.log(
          `| ${name} | ${method} | ${machine} | ${await runTrial(trial, method, Number(values.runs ?? trial.runs))} |`,
        );
      } finally {
        neighbour?.kill();
      }
    }
  }
}
