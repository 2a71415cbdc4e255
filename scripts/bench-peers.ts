// `npm run bench:peers`: the tuned solvers against their peers, as the tables of docs/performance.md.
//   npm run bench:peers -- [sudoku] [queens] [threads] [csp]           (by default, all)
//   npm run bench:peers -- sat --exec "NAME=COMMAND"... [--set SET]... [--head N]      `fast` against those SAT programs
//   npm run bench:peers -- --exec "NAME=COMMAND"           `fast` against that Sudoku program
// First: npm run bench -- download top1465 hardest1106 hardest11plus 17clue serg. `queens` needs a C compiler, `cc`.
// `csp` needs Debian's flatzinc and wamerican.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { mean } from 'simple-statistics';
import type { BenchmarkOptions, Report, SummaryRow } from '../src/index.js';
import { ratioPhrase } from '../src/report/phrases.js';
import { formatNs } from '../src/text/words.js';
import { markdownTable, speedupPhrase } from './measuring/figures.js';
import { measure, ROOT, scratch } from './measuring/scratch.js';

// Only now, since they need kernels that the imports above have built.
const { benchConstraints } = await import('./csp/bench.js');
const { benchSat } = await import('./sat/bench.js');

const SUDOKU: BenchmarkOptions = {
  sets: ['top1465', 'hardest1106', 'hardest11plus', '17clue', 'serg'],
  goal: 'unique',
  symmetries: 1,
  rounds: 5,
};
/** Puzzles of each set. `dancing-links` takes milliseconds for one. */
const SAMPLES = { dancingLinks: 300, program: 10_000 };
/** The first board of a run is for the warm-up, and is not reported. This one is large enough to start the threads. */
const WARM_UP_N = 10;

/** Each group's two rows: the peer, which is the baseline, and ours. */
function pairsOf({ summary }: Report): [SummaryRow, SummaryRow][] {
  const rows = summary.filter(({ problem, size }) => problem !== 'queens' || size !== summary[0].size);
  return rows.flatMap((row, index) => (index % 2 === 0 ? [[row, rows[index + 1]]] : []));
}

function print(report: Report): void {
  const pairs = pairsOf(report);
  const rows = pairs.map(([peer, ours]) => [
    ours.problem === 'queens' ? `N = ${ours.size}` : `\`${ours.set}\`, ${ours.common} puzzles`,
    ...[peer, ours].map(({ time_mean_ns }) => formatNs(Number(time_mean_ns))),
    speedupPhrase(ours),
  ]);
  const [[peer, ours]] = pairs;
  if (ours.problem === 'sudoku') rows.push(['Geometric mean', '', '', overall(pairs.map(([, row]) => row))]);
  console.log(`${markdownTable(['Work', `\`${peer.solver}\``, `\`${ours.solver}\``, 'Speedup (95%)'], rows)}\n`);
}

/** The sets are timed apart, so their margins add as independent errors do. */
function overall(rows: SummaryRow[]): string {
  const value = Math.exp(mean(rows.map(({ speedup }) => Math.log(Number(speedup)))));
  const margins = rows.map(({ speedup, speedup_high }) => Math.log(Number(speedup_high) / Number(speedup)));
  const factor = Math.exp(Math.hypot(...margins) / rows.length);
  return ratioPhrase({ value, interval: { low: value / factor, high: value * factor } });
}

const COMPARISONS: Record<string, () => BenchmarkOptions> = {
  sudoku: () => ({
    ...SUDOKU,
    sample: SAMPLES.dancingLinks,
    solvers: [join(ROOT, 'examples', 'peers', 'dancing-links.ts'), 'fast'],
  }),
  queens: () => {
    const program = join(scratch, 'queens');
    execFileSync('cc', ['-O3', '-march=native', '-o', program, join(ROOT, 'examples', 'queens.c')]);
    const programs = [{ name: 'c', command: `"${program}"` }];
    return { n: [WARM_UP_N, 15, 16], programs, solvers: ['fast'], baseline: 'c', maxNodes: Infinity, rounds: 10 };
  },
  threads: () => ({ n: [WARM_UP_N, 16], solvers: ['fast', 'fast-threads'], maxNodes: Infinity, rounds: 20 }),
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    exec: { type: 'string', multiple: true },
    set: { type: 'string', multiple: true },
    head: { type: 'string' },
  },
});
const programs = (values.exec ?? []).map((exec) => {
  const [name, ...command] = exec.split('=');
  return { name, command: command.join('=') };
});
const names = [...Object.keys(COMPARISONS), 'csp'];
if (positionals.length === 0 && programs.length > 0) {
  for (const program of programs) {
    const options = { ...SUDOKU, sample: SAMPLES.program, solvers: ['fast'] };
    print(await measure({ ...options, programs: [program], baseline: program.name }));
  }
} else {
  for (const name of positionals.length > 0 ? positionals : names) {
    if (name === 'sat') await benchSat(programs, values.set ?? [], values.head ? Number(values.head) : undefined);
    else if (name === 'csp') benchConstraints();
    else if (names.includes(name)) print(await measure(COMPARISONS[name]()));
    else throw new Error(`choose from: ${names.join(', ')}, sat`);
  }
}
