import { dirname, join, resolve } from 'node:path';
import type { RunSummary } from '../../analysis/summary.js';
import { messageOf, UsageError } from '../../core/errors.js';
import { TEXT } from '../../options/check.js';
import type { Run } from '../../record/run.js';
import { groupLabel } from '../../report/phrases.js';
import { makeFolder, writeOwnFiles } from '../../system/files.js';
import { didYouMean } from '../../text/suggest.js';
import { list, plural, printable } from '../../text/words.js';
import { command } from '../command.js';
import { DETAILS, FORMAT, OPEN } from '../flags.js';
import { exitOnInterrupt, warn } from '../invocation.js';

const READ_ONLY = ['EACCES', 'EPERM', 'EROFS'];

export default command({
  name: 'report',
  about: 'Show a stored run again',
  takes: { '[run]': "A run's folder or record. By default the newest" },
  options: {
    format: FORMAT,
    details: DETAILS,
    open: OPEN,
    baseline: { ...TEXT, group: 'Output', about: 'Give speedups over this solver of the run' },
    charts: { ...TEXT, group: 'Output', about: 'Write each chart into this folder, as SVG' },
  },
  examples: {
    'report --open': 'The newest run, in the browser',
    'report results/before --format markdown': 'Tables to paste into a page',
    'report --baseline mrv': 'The same run, against another solver',
    'report --charts slides': 'The charts as files',
  },
  async run({ baseline: typed, charts, ...presentation }, [path]) {
    const { readRecord, recordPath } = await import('../../record/read.js');
    const { summariseRun } = await import('../../analysis/summary.js');
    const { latestRun } = await import('../../bench/latest-run.js');
    const { baselineFolder, writeReports } = await import('../../bench/run-folder.js');
    const { advice, present } = await import('../show/summary.js');

    const record = recordPath(path ?? (await latestRun()));
    const { run } = await readRecord(record);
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
});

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
  const rule = 'A baseline must solve at least half of a group, with no wrong answer or error in its set.';
  if (others.length === compared.length) throw new UsageError(printable(`${name} cannot be the baseline. ${rule}`));
  warn(`${name} is not the baseline on ${list(others.map(({ label }) => label))}. ${rule}`);
}

async function writeCharts(summary: RunSummary, folder: string): Promise<void> {
  const { isChart, renderCharts } = await import('../../report/html/charts.js');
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
