// `npm run bench:peers`: the tuned solvers against their peers, as the tables of docs/performance.md.
//   npm run bench:peers -- [sudoku] [queens] [threads] [csp]      (by default, all four)
//   npm run bench:peers -- [sudoku|queens] --exec "NAME=COMMAND"...     against those programs, and not the usual peer
//   npm run bench:peers -- sat --exec "NAME=COMMAND"... [--set SET]... [--head N]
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
import { measure, type Program, ROOT, scratch } from './measuring/scratch.js';

// Only now, since they need kernels that the imports above have built.
const { benchConstraints } = await import('./csp/bench.js');
const { benchSat } = await import('./sat/bench.js');

const SUDOKU: BenchmarkOptions = {
  sets: ['top1465', 'hardest1106', 'hardest11plus', '17clue', 'serg'],
  goal: 'unique',
  symmetries: 1,
  rounds: 5,
};
const QUEENS: BenchmarkOptions = { maxNodes: Infinity, timeoutMs: 120_000, rounds: 10 };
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
    ...(ours.problem === 'queens' ? [`${Number(ours.ns_per_node).toFixed(2)} ns`] : []),
  ]);
  const [[peer, ours]] = pairs;
  if (ours.problem === 'sudoku') rows.push(['Geometric mean', '', '', overall(pairs.map(([, row]) => row))]);
  const header = ['Work', `\`${peer.solver}\``, `\`${ours.solver}\``, 'Speedup (95%)'];
  if (ours.problem === 'queens') header.push(`A node of \`${ours.solver}\``);
  console.log(`${markdownTable(header, rows)}\n`);
}

/** The sets are timed apart, so their margins add as independent errors do. */
function overall(rows: SummaryRow[]): string {
  const value = Math.exp(mean(rows.map(({ speedup }) => Math.log(Number(speedup)))));
  const margins = rows.map(({ speedup, speedup_high }) => Math.log(Number(speedup_high) / Number(speedup)));
  const factor = Math.exp(Math.hypot(...margins) / rows.length);
  return ratioPhrase({ value, interval: { low: value / factor, high: value * factor } });
}

function textbookQueens(): Program {
  const path = join(scratch, 'queens');
  execFileSync('cc', ['-O3', '-march=native', '-o', path, join(ROOT, 'examples', 'queens.c')]);
  return { name: 'c', command: `"${path}"` };
}

const against = (peer: Program): BenchmarkOptions => ({ programs: [peer], solvers: ['fast'], baseline: peer.name });

const COMPARISONS: Record<string, (peer?: Program) => BenchmarkOptions> = {
  sudoku: (peer) =>
    peer
      ? { ...SUDOKU, sample: SAMPLES.program, ...against(peer) }
      : { ...SUDOKU, sample: SAMPLES.dancingLinks, solvers: [join(ROOT, 'examples/peers/dancing-links.ts'), 'fast'] },
  queens: (peer) => ({
    ...QUEENS,
    n: peer ? [WARM_UP_N, 16, 17, 18] : [WARM_UP_N, 15, 16],
    ...against(peer ?? textbookQueens()),
  }),
  threads: () => ({ ...QUEENS, n: [WARM_UP_N, 16], solvers: ['fast', 'fast-threads'], rounds: 20 }),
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
const byDefault = programs.length > 0 ? ['sudoku'] : names;
for (const name of positionals.length > 0 ? positionals : byDefault) {
  if (name === 'sat') await benchSat(programs, values.set ?? [], values.head ? Number(values.head) : undefined);
  else if (name === 'csp') benchConstraints();
  else if (!names.includes(name)) throw new Error(`choose from: ${names.join(', ')}, sat`);
  else for (const peer of programs.length > 0 ? programs : [undefined]) print(await measure(COMPARISONS[name](peer)));
}
