import type { CommandModule } from 'yargs';
import { UsageError } from '../core/errors.js';
import type { DiffReport } from '../report/diff-formats.js';
import { printable } from '../text/words.js';
import { FORMAT_FLAGS, formatOf, type OutputFormat } from './format-flags.js';
import { allowedRise, GATE_FLAG, GATE_STATUS } from './gate-flag.js';
import { print, write } from './stdout.js';

export const diffCommand: CommandModule = {
  command: 'diff <old> <new>',
  describe: 'Compare two stored runs',
  builder: (yargs) =>
    yargs
      .positional('old', { type: 'string', describe: "The earlier run's folder" })
      .positional('new', { type: 'string', describe: "The later run's folder" })
      .options({
        'fail-above': GATE_FLAG,
        format: FORMAT_FLAGS.format,
      })
      .example('$0 diff results/before results/latest', 'What did my edit change?')
      .example('$0 diff main branch --fail-above 5%', 'As a gate in CI')
      .example('$0 diff main branch --format markdown', 'As a comment on a pull request'),
  handler: async (argv) => {
    const allowed = allowedRise(argv);
    const format = formatOf(argv);
    const { loadRecord } = await import('../record/load.js');
    const { summariseRun } = await import('../analysis/summary.js');
    const { diffRuns } = await import('../analysis/diff.js');
    const { gateOf } = await import('../analysis/gate.js');
    const { differences, diffNotes } = await import('../report/diff.js');

    const before = (await loadRecord(String(argv.old))).run;
    const after = (await loadRecord(String(argv.new))).run;
    const diff = diffRuns(summariseRun(before), summariseRun(after));
    const gate = allowed === undefined ? undefined : gateOf(diff, allowed);
    if (diff.changes.length === 0 && !gate) {
      throw new UsageError(
        ['the runs have no problem, input, goal and solver in common.', ...differences(before, after)].join(' '),
      );
    }

    process.exitCode = gate ? GATE_STATUS[gate.outcome] : 0;
    await show({ diff, notes: diffNotes(diff, before, after), gate }, format);
  },
};

async function show(report: DiffReport, format: OutputFormat): Promise<void> {
  const { diff, notes, gate } = report;
  const { diffTable, gateSentences } = await import('../report/diff.js');
  const sentences = [...notes, ...(gate ? gateSentences(gate, diff) : [])];
  if (format === 'table') {
    const { terminal } = await import('./terminal.js');
    const table = diff.changes.length > 0 && terminal.table(diffTable(diff));
    print([table, terminal.notes(sentences)].filter(Boolean).join('\n\n'));
    return;
  }
  const { diffCsv, diffJson, diffMarkdown } = await import('../report/diff-formats.js');
  write({ csv: diffCsv, json: diffJson, markdown: diffMarkdown }[format](report));
  if (format === 'csv') for (const sentence of sentences) console.error(printable(sentence));
}
