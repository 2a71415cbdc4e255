import type { CommandModule } from 'yargs';
import { UsageError } from '../core/errors.js';
import { listOf, single, VALUE } from './flags.js';
import { FORMAT_FLAGS, presentationOf } from './format-flags.js';
import { exitOnInterrupt, warn } from './invocation.js';

export const mergeCommand: CommandModule = {
  command: 'merge <runs..>',
  describe: 'Join the shards of a run',
  builder: (yargs) =>
    yargs
      .positional('runs', { type: 'string', describe: "The shards' folders" })
      .options({
        out: { ...VALUE, group: 'Output:', describe: 'The folder for the whole run. Required' },
        ...FORMAT_FLAGS,
      })
      .example('$0 merge shard-1 shard-2 --out whole', 'After run --shard 1/2 and run --shard 2/2'),
  handler: async (argv) => {
    const [presentation, out] = [presentationOf(argv), single(argv, 'out')];
    if (out === undefined) throw new UsageError('merge needs --out DIR, the folder for the whole run.');
    const { mergeShards } = await import('../record/merge.js');
    const { newRunId } = await import('../bench/plan/header.js');
    const { summariseRun } = await import('../analysis/summary.js');
    const { requireRoomForReports, writeReports } = await import('../bench/run-folder.js');
    const { advice } = await import('./advice.js');
    const { faultsIn } = await import('../analysis/faults.js');
    const { present } = await import('./output.js');

    exitOnInterrupt();
    const run = await mergeShards(listOf(argv.runs), out, newRunId(), {
      warn,
      approve: (merged) => requireRoomForReports(out, merged),
    });
    const summary = summariseRun(run);
    await writeReports(out, summary, advice);
    await present(summary, out, presentation);
    process.exitCode = Number(faultsIn(summary).length > 0);
  },
};
