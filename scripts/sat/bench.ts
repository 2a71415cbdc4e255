// The SAT part of `npm run bench:peers`: a run of the harness for each set, in which `fast` is the baseline.
//
// `fast` is timed from the parsed formula to the model. A peer should print `ns=` for the same span, as
// examples/ipasir.c does, since start-up and parsing take longer than many of these solves.
import { geometricMean } from 'simple-statistics';
import { globSync, isDynamicPattern } from 'tinyglobby';
import { inverseOf } from '../../src/analysis/ratio.js';
import type { BenchmarkOptions, Report } from '../../src/index.js';
import { ratioPhrase } from '../../src/report/phrases.js';
import { formatFactor, formatNs } from '../../src/text/words.js';
import { markdownTable, speedupOf } from '../measuring/figures.js';
import { measure, type Program, rowOf } from '../measuring/scratch.js';

const RANDOM_SETS = ['uuf200', 'uuf250', 'uf200', 'uf250'];
/** Formulas of each of those. */
const HEAD = 5;
/** V8 optimises the kernel while it runs. Peers that are kept alive get the same warm-up. */
const TIMING: BenchmarkOptions = { rounds: 5, warmupMs: 300 };

/** The speedup of `fast` over whichever peer is quickest on each formula. */
function speedupOverBest({ results }: Report): number {
  const ratios = results
    .filter(({ solver }) => solver === 'fast')
    .map((own) => {
      const peers = results.filter(({ solver, instance }) => solver !== 'fast' && instance === own.instance);
      return Math.min(...peers.map(({ time_ns }) => Number(time_ns))) / Number(own.time_ns);
    });
  return geometricMean(ratios);
}

function cellsOf(report: Report, programs: Program[]): string[] {
  const own = rowOf(report, 'fast');
  const peers = programs.map(({ name }) => rowOf(report, name));
  const strongest = peers.reduce((best, row) => (Number(row.speedup) > Number(best.speedup) ? row : best));
  const quickestInTotal = Math.max(...peers.map(({ total_speedup }) => Number(total_speedup)));
  return [
    `${own.instances}`,
    formatNs(Number(own.time_mean_ns)),
    ...peers.map((row) => ratioPhrase(inverseOf(speedupOf(row)))),
    `\`${strongest.solver}\``,
    formatFactor(speedupOverBest(report)),
    formatFactor(1 / quickestInTotal),
  ];
}

/** A ref is a set, or a pattern of files. Each figure is a peer's time over that of `fast`: below 1, the peer wins. */
export async function benchSat(programs: Program[], refs: string[], head?: number): Promise<void> {
  if (programs.length === 0) throw new Error('name the SAT peers, each with --exec "NAME=COMMAND"');
  const selection = refs.length > 0 ? { head } : { head: head ?? HEAD };
  const rows: string[][] = [];
  for (const ref of refs.length > 0 ? refs : RANDOM_SETS) {
    const sets = isDynamicPattern(ref) ? globSync(ref, { absolute: true }).sort() : [ref];
    if (sets.length === 0) throw new Error(`no file matches ${ref}`);
    const report = await measure({ ...TIMING, ...selection, sets, programs, solvers: ['fast'], baseline: 'fast' });
    const open = report.results.find(({ status, confirmed }) => status !== 'ok' || !confirmed);
    if (open) throw new Error(`${open.solver} gave no confirmed answer on ${open.instance}: leave one of them out`);
    const outside = report.results.find(
      ({ solver, time_source }) => solver !== 'fast' && time_source !== 'self-reported',
    );
    if (outside)
      console.error(
        `${ref}: ${outside.solver} gave no ns= that could be used, so it is charged for its start-up and parsing`,
      );
    const row = [`\`${ref}\``, ...cellsOf(report, programs)];
    console.error(row.join('\t'));
    rows.push(row);
  }
  const peers = programs.map(({ name }) => `\`${name}\` (95%)`);
  const header = ['Set', 'Formulas', '`fast`', ...peers, 'Strongest peer', 'Best on each formula', 'Best in total'];
  console.log(`${markdownTable(header, rows)}\n`);
}
