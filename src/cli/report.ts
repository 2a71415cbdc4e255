import { dirname, join, resolve } from 'node:path';
import type { CommandModule } from 'yargs';
import type { RunSummary } from '../analysis/summary.js';
import { messageOf, UsageError } from '../core/errors.js';
import type { Run } from '../record/run.js';
import { groupLabel, list } from '../report/phrases.js';
import { writeOwnFiles } from '../system/files.js';
import { makeFolder } from '../system/folder.js';
import { didYouMean } from '../text/suggest.js';
import { plural, printable } from '../text/words.js';
import { single, VALUE } from './flags.js';
import { FORMAT_FLAGS, presentationOf } from './format-flags.js';
import { exitOnInterrupt, warn } from './invocation.js';

const READ_ONLY = ['EACCES', 'EPERM', 'EROFS'];

export const reportCommand: CommandModule = {
  command: 'report [run]',
  describe: 'Show a stored run again',
  builder: (yargs) =>
    yargs
      .positional('run', { type: 'string', describe: "A run's folder or record", defaultDescription: 'the newest' })
      .options({
        ...FORMAT_FLAGS,
        baseline: { ...VALUE, group: 'Output:', describe: 'Give speedups over this solver of the run' },
        charts: { ...VALUE, group: 'Output:', describe: 'Write each chart into this folder, as SVG' },
      })
      .example('$0 report --open', 'The newest run, in the browser')
      .example('$0 report results/before --format markdown', 'Tables to paste into a page')
      .example('$0 report --baseline mrv', 'The same run, against another solver')
      .example('$0 report --charts slides', 'The charts as files'),
  handler: async (argv) => {
    const [presentation, charts] = [presentationOf(argv), single(argv, 'charts')];
    const { loadRecord, recordPath } = await import('../record/load.js');
    const { summariseRun } = await import('../analysis/summary.js');
    const { latestRun } = await import('../bench/latest-run.js');
    const { baselineFolder, writeReports } = await import('../bench/run-folder.js');
    const { advice } = await import('./advice.js');
    const { present } = await import('./output.js');

    const record = recordPath(single(argv, 'run') ?? (await latestRun()));
    const { run } = await loadRecord(record);
    const typed = single(argv, 'baseline');
    const baseline = typed && solverNamed(typed, run);
    const summary = summariseRun(run, baseline);
    if (baseline) checkBaseline(baseline, summary);

    const folder = baseline ? baselineFolder(dirname(record), baseline) : dirname(record);
    exitOnInterrupt();
    const write = async (): Promise<void> => {
      makeFolder(folder);
      await writeReports(folder, summary, advice);
    };
    const failure = await write().catch((error: Error) => error);
    if (charts) await writeCharts(summary, charts);
    await present(summary, failure ? undefined : folder, { ...presentation, withoutRecord: baseline !== undefined });
    if (!failure) return;
    // Someone else's run can be shown, and its files are not expected to change.
    if (!READ_ONLY.includes(((failure.cause ?? failure) as NodeJS.ErrnoException).code ?? '')) throw failure;
    warn(messageOf(failure));
  },
};

/** As for `run`, a module may be given by its path. */
function solverNamed(typed: string, { sets }: Run): string {
  const solvers = sets.flatMap(({ plan }) => plan.solvers);
  const solver =
    solvers.find(({ name }) => name === typed) ??
    solvers.find(({ origin }) => origin.kind === 'module' && !origin.revision && origin.path === resolve(typed));
  if (solver) return solver.name;
  const names = [...new Set(solvers.map(({ name }) => name))];
  const choices = `${didYouMean(typed, names)} It has ${list(names) || 'none'}.`;
  throw new UsageError(printable(`--baseline "${typed}" is not a solver of this run.${choices}`));
}

/** Says where another solver had to stand in, and refuses if that is everywhere. */
function checkBaseline(name: string, { sets }: RunSummary): void {
  const compared = sets.flatMap(({ plan, groups }) =>
    groups.flatMap(({ size, baseline }) => (baseline ? { label: groupLabel(plan, size), baseline } : [])),
  );
  const others = compared.filter(({ baseline }) => baseline !== name);
  if (others.length === 0) return;
  const rule = 'A baseline must solve at least half of a group, with no wrong answer or error.';
  if (others.length === compared.length) throw new UsageError(printable(`${name} cannot be the baseline. ${rule}`));
  warn(`${name} is not the baseline on ${list(others.map(({ label }) => label))}. ${rule}`);
}

async function writeCharts(summary: RunSummary, folder: string): Promise<void> {
  const { isChart, renderCharts } = await import('../report/html/charts.js');
  const charts = await renderCharts(summary);
  if (charts.length === 0) {
    warn(
      'no charts were written, since the run has too little to compare. A chart needs several solved instances with ' +
        'nodes or times, two timed solvers, or a variant with its parent',
    );
    return;
  }
  writeOwnFiles(new Map(charts.map(({ file, svg }) => [join(folder, file), svg])), isChart, '--charts');
  console.error(printable(`Wrote ${plural(charts.length, 'chart')} to ${folder}`));
}
