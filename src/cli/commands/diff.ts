import { UsageError } from '../../core/errors.js';
import type { DiffReport } from '../../report/diff-formats.js';
import { printable } from '../../text/words.js';
import { command } from '../command.js';
import { FAIL_ABOVE, FORMAT, GATE_STATUS, type OutputFormat } from '../flags.js';
import { print, write } from '../stdout.js';

export default command({
  name: 'diff',
  about: 'Compare two stored runs',
  takes: { '<old>': "The earlier run's folder", '<new>': "The later run's folder" },
  options: { failAbove: FAIL_ABOVE, format: FORMAT },
  examples: {
    'diff results/before results/latest': 'What did my edit change?',
    'diff main branch --fail-above 5%': 'As a gate in CI',
    'diff main branch --format markdown': 'As a comment on a pull request',
  },
  async run({ failAbove: allowed, format = 'table' }, folders) {
    const { readRecord } = await import('../../record/read.js');
    const { summariseRun } = await import('../../analysis/summary.js');
    const { diffRuns } = await import('../../analysis/diff.js');
    const { gateOf } = await import('../../analysis/gate.js');
    const { differences, diffNotes } = await import('../../report/diff.js');

    const before = (await readRecord(folders[0])).run;
    const after = (await readRecord(folders[1])).run;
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
});

async function show(report: DiffReport, format: OutputFormat): Promise<void> {
  const { diff, notes, gate } = report;
  const { diffTable, gateSentences } = await import('../../report/diff.js');
  const sentences = [...notes, ...(gate ? gateSentences(gate, diff) : [])];
  if (format === 'table') {
    const { terminal } = await import('../show/summary.js');
    const table = diff.changes.length > 0 && terminal.table(diffTable(diff));
    print([table, terminal.notes(sentences)].filter(Boolean).join('\n\n'));
    return;
  }
  const { diffCsv, diffJson, diffDocument } = await import('../../report/diff-formats.js');
  const { LAYOUTS } = await import('../../report/document.js');
  write(
    format === 'csv' ? diffCsv(report) : format === 'json' ? diffJson(report) : diffDocument(report, LAYOUTS[format]),
  );
  if (format === 'csv') for (const sentence of sentences) console.error(printable(sentence));
}
