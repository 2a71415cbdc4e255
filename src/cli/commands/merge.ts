import { UsageError } from '../../core/errors.js';
import { TEXT } from '../../options/check.js';
import { command } from '../command.js';
import { DETAILS, FORMAT, OPEN } from '../flags.js';
import { exitOnInterrupt, warn } from '../invocation.js';

export default command({
  name: 'merge',
  about: 'Join the shards of a run',
  takes: { '<runs..>': "The shards' folders" },
  options: {
    out: { ...TEXT, group: 'Output', about: 'The folder for the whole run. Required' },
    format: FORMAT,
    details: DETAILS,
    open: OPEN,
  },
  examples: {
    'merge shard-1 shard-2 --out whole': 'After run --shard 1/2 and run --shard 2/2',
  },
  async run({ out, ...presentation }, runs) {
    if (out === undefined) throw new UsageError('merge needs --out DIR, the folder for the whole run.');
    const { mergeShards } = await import('../../record/merge.js');
    const { newRunId } = await import('../../bench/plan/header.js');
    const { summariseRun } = await import('../../analysis/summary.js');
    const { requireRoomForReports, writeReports } = await import('../../bench/run-folder.js');
    const { faultsIn } = await import('../../analysis/diff.js');
    const { advice, present } = await import('../show/summary.js');

    exitOnInterrupt();
    const run = await mergeShards(runs, out, newRunId(), {
      warn,
      approve: (merged) => requireRoomForReports(out, merged),
    });
    const summary = summariseRun(run);
    await writeReports(out, summary, advice);
    await present(summary, out, presentation);
    process.exitCode = Number(faultsIn(summary).length > 0);
  },
});
