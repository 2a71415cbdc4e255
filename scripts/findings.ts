// `npm run findings`: measures everything in docs/findings.md again, and rewrites its tables and the README's headline
// table. It takes about six minutes. First: npm run bench -- download hardest1106
// `npm run findings -- TABLE...` does so for those tables alone.
// A table stands between `<!-- NAME -->` and `<!-- end -->`. The verdicts around them are prose: read them afterwards.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Report, SummaryRow } from '../src/index.js';
import { formatCount, formatFactor, formatNs } from '../src/text/words.js';
import { markdownTable, parentSpeedupPhrase, speedupPhrase } from './measuring/figures.js';
import { ROOT, scratch } from './measuring/scratch.js';

const LADDER = 'naive,boolean,copy,stack,generator,mrv,bitmask,bitmask-mrv,propagate,dlx,fast';

/** The arguments of each run, by its letter in the tables. None takes `easy`, whose figures are in the README's sample. */
const RUNS = {
  A: `hard --solvers ${LADDER} --rounds 9`,
  B: '--n 7,11 --solvers naive,boolean,copy,stack,mrv,bitmask,bitmask-mrv --rounds 20',
  C: 'classic/anti-brute-force --solvers boolean,bitmask-mrv,fast --max-nodes none --rounds 1',
  D: 'classic/inkala-2012 --solvers naive,boolean,mrv,bitmask,bitmask-mrv --rounds 12',
  E: 'hardest1106 --sample 50 --solvers boolean,mrv --rounds 3',
  F: 'hardest1106 --sample 50 --solvers boolean,mrv --rounds 3 --symmetries 1',
  G: '--n 4,6,8 --solvers no-pruning,boolean --rounds 5',
  H: 'deep --solvers boolean,stack --count-only',
  I: 'random-3sat --n 40,80 --solvers units,watched,learning --rounds 9',
  J: '--n 8,10 --solvers csp-mrv,csp-ac3 --rounds 9',
  K: 'nested-plus --n 10,20 --solvers stack,memo --rounds 5',
  L: 'nested-plus trailing-spaces dot-stars --n 1000,10000 --solvers memo --rounds 5',
  M: 'uncorrelated strongly-correlated subset-sum --n 20 --solvers fits,bound,sorted,fractional --rounds 5',
  N: 'uncorrelated strongly-correlated subset-sum --n 30,110 --solvers fractional,table --max-nodes none --rounds 5',
};
type Letter = keyof typeof RUNS;

function run(args: string): Pick<Report, 'results' | 'summary'> {
  console.error(`npm run bench -- ${args}`);
  const more = ['--format', 'json', '--out', mkdtempSync(join(scratch, 'run-'))];
  const command = ['--import', 'tsx', join('scripts', 'bench.ts'), ...args.split(' '), ...more];
  return JSON.parse(execFileSync(process.execPath, command, { cwd: ROOT, encoding: 'utf8', maxBuffer: 1e8 }));
}

const reports: Partial<Record<Letter, ReturnType<typeof run>>> = {};

function reportOf(letter: Letter): ReturnType<typeof run> {
  reports[letter] ??= run(RUNS[letter]);
  return reports[letter];
}

const code = (text: string): string => `\`${text}\``;

function workOf(letter: Letter, { problem, set, size }: SummaryRow): string {
  if (problem === 'queens') return `${size} queens`;
  if (size !== null && problem !== 'sudoku') return `${code(set)}, n = ${formatCount(size)}`;
  return (
    code(/^\w+\/(\S+)/.exec(RUNS[letter])?.[1] ?? set) + (RUNS[letter].includes('--symmetries') ? ', symmetries' : '')
  );
}

/** A line for each row of these solvers in these runs. */
function table(letters: Letter[], solvers: string[], columns: Record<string, (row: SummaryRow) => string>): string {
  const lines = letters.flatMap((letter) =>
    reportOf(letter)
      .summary.filter(({ solver }) => solvers.includes(solver))
      .map((row) => [
        letter,
        workOf(letter, row),
        code(row.solver),
        ...Object.values(columns).map((cell) => cell(row)),
      ]),
  );
  return markdownTable(['Run', 'Work', 'Solver', ...Object.keys(columns)], lines, 3);
}

const nodes = ({ nodes_mean }: SummaryRow): string => formatCount(Number(nodes_mean));
const time = ({ time_mean_ns }: SummaryRow): string => formatNs(Number(time_mean_ns));
const speedup = (row: SummaryRow): string => (row.solver === row.baseline ? 'baseline' : speedupPhrase(row));

const OVER_PARENT: Record<string, (row: SummaryRow) => string> = {
  Over: ({ parent }) => code(String(parent)),
  'Fewer nodes': ({ parent_node_ratio }) => formatFactor(Number(parent_node_ratio)),
  'Speedup (95%)': parentSpeedupPhrase,
};

const HEADLINE: Record<string, string> = {
  naive: 'Fill cells in reading order, and rescan to see if done',
  boolean: 'Return whether to stop',
  stack: 'A loop in place of recursion',
  mrv: 'Minimum remaining values: the most constrained cell first',
  bitmask: 'Legal digits as bit masks',
  'bitmask-mrv': 'Both of those',
  propagate: 'Also fill in forced cells',
  fast: 'Tuned, in WebAssembly with SIMD',
};

const TABLES: Record<string, () => string> = {
  runs: () =>
    markdownTable(
      ['Run', 'Command'],
      Object.entries(RUNS).map(([letter, args]) => [letter, code(`npm run bench -- ${args}`)]),
      2,
    ),
  milliseconds: () =>
    table(['A', 'C'], ['boolean', 'bitmask-mrv', 'fast'], {
      'Mean time': time,
      Slowest: ({ time_max_ns }) => formatNs(Number(time_max_ns)),
    }),
  mrv: () => table(['A', 'D', 'E', 'F', 'B'], ['mrv', 'bitmask-mrv'], OVER_PARENT),
  boolean: () => table(['A', 'B'], ['boolean'], OVER_PARENT),
  bitmask: () => table(['A', 'B'], ['bitmask'], OVER_PARENT),
  copy: () => table(['A', 'B'], ['copy'], OVER_PARENT),
  stack: () => table(['A', 'B'], ['stack'], OVER_PARENT),
  deep: () =>
    markdownTable(
      ['Run', 'Work', 'Solver', 'Status', 'Depth'],
      reportOf('H').results.map((row) => [
        'H',
        code(row.set),
        code(row.solver),
        code(row.status),
        row.max_depth ? formatCount(row.max_depth) : '',
      ]),
      4,
    ),
  pruning: () => table(['G'], ['no-pruning', 'boolean'], { Nodes: nodes, Time: time, 'Speedup (95%)': speedup }),
  generator: () => table(['A'], ['generator'], OVER_PARENT),
  watched: () => table(['I'], ['watched'], OVER_PARENT),
  learning: () => table(['I'], ['learning'], OVER_PARENT),
  consistency: () => table(['J'], ['csp-ac3'], OVER_PARENT),
  memo: () => table(['K', 'L'], ['stack', 'memo'], { Nodes: nodes, Time: time }),
  bound: () => table(['M'], ['bound', 'sorted', 'fractional'], OVER_PARENT),
  table: () =>
    table(['N'], ['table'], {
      Time: time,
      'Speedup (95%)': speedup,
      'In total': ({ total_speedup }) => formatFactor(Number(total_speedup)),
    }),
  headline: () =>
    markdownTable(
      ['Solver', 'Idea', 'Nodes a puzzle', 'Speedup (95%)'],
      Object.entries(HEADLINE).flatMap(([name, idea]) =>
        reportOf('A')
          .summary.filter(({ solver }) => solver === name)
          .map((row) => [code(name), idea, nodes(row), speedup(row)]),
      ),
      2,
    ),
};

const wanted = process.argv.slice(2);
for (const file of ['README.md', join('docs', 'findings.md')]) {
  const text = readFileSync(join(ROOT, file), 'utf8');
  const rewritten = text.replace(/<!-- (\w+) -->.*?<!-- end -->/gs, (whole, name: string) => {
    if (!(name in TABLES)) throw new Error(`${file} asks for a table "${name}", and there is none`);
    if (wanted.length > 0 && !wanted.includes(name)) return whole;
    return `<!-- ${name} -->\n\n${TABLES[name]()}\n\n<!-- end -->`;
  });
  writeFileSync(join(ROOT, file), rewritten);
}
