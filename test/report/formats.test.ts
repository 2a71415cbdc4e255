import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { diffRuns } from '../../src/analysis/diff.js';
import { gateOf } from '../../src/analysis/gate.js';
import { reportJson } from '../../src/report/columns.js';
import { chartCsvs, resultsCsv, summaryCsv } from '../../src/report/csv.js';
import { diffCsv, diffJson, diffMarkdown } from '../../src/report/diff-formats.js';
import { reportMarkdown } from '../../src/report/markdown.js';
import { moduleOf, programOf, QUICK, SLOW, summaryOf } from './html-runs.js';

const rowsOf = (csv: Iterable<string>): Record<string, string>[] => parse([...csv].join(''), { columns: true });

it('has the same rows in JSON as in CSV, with null for an empty field', () => {
  const summary = summaryOf([{ solvers: [SLOW, { ...QUICK, status: (id) => (id === 3 ? 'timeout' : undefined) }] }]);
  const json = JSON.parse([...reportJson(summary)].join(''), (_, value) =>
    value !== null && typeof value === 'object' ? value : String(value ?? ''),
  );
  expect(json).toEqual({ results: rowsOf(resultsCsv(summary)), summary: rowsOf(summaryCsv(summary)) });
  expect(json.results.at(-1)).toMatchObject({ status: 'timeout', nodes: '', time_ns: '' });
  expect(json.summary[1]).toMatchObject({ solved: '3', common: '3', speedup: '4', parent_node_ratio: '10' });
});

it.each(['=1+1', '+1+1', '-1+1', '@SUM(1)', ' \t=1+1', '\r\n=1+1'])('writes %j as text in every CSV file', (text) => {
  const solvers = [
    { ...SLOW, name: text },
    { ...QUICK, parent: text, status: (id: number) => (id ? undefined : ('error' as const)) },
  ];
  const summary = summaryOf([{ name: text, text, solvers }]);
  for (const csv of [resultsCsv(summary), [summaryCsv(summary)], ...chartCsvs(summary).map(({ text }) => text)]) {
    const fields = parse([...csv].join('')).flat();
    expect(fields).toContain(`'${text.trim()}`);
    expect(fields.filter((field) => /^\s*[=+\-@]/.test(field))).toEqual([]);
  }
});

it('writes instances down and solvers across, empty where there is no figure', () => {
  const solvers = [
    SLOW,
    { ...QUICK, status: (id: number) => (id ? ('timeout' as const) : undefined) },
    programOf({ name: 'c' }, 'batch'),
  ];
  const files = chartCsvs(
    summaryOf([
      { solvers, instances: 2 },
      { name: 'wide', solvers: [QUICK], instances: 1, bySize: true },
    ]),
  );
  const linesOf = (name: string) => [...files.find((file) => file.name === name).text].join('').trim().split('\n');
  expect(linesOf('maze-instances-nodes.csv')).toEqual([
    'instance,slow,quick,c',
    'mazes/m0,999,99,',
    'mazes/m1,1999,,',
    'wide/m0 (width = 4),,99,',
  ]);
  expect(linesOf('maze-instances-time-ms.csv').slice(1, 3)).toEqual(['mazes/m0,0.08,0.02,', 'mazes/m1,0.16,,']);
});

it('gives a diff as CSV, JSON and Markdown', () => {
  const [before, after] = [20_000, 30_000].map((ns) =>
    summaryOf([{ solvers: [SLOW, moduleOf({ ...QUICK, name: 'a|b', ns })] }]),
  );
  const diff = diffRuns(before, after);
  const report = { diff, notes: ['A note.'], gate: gateOf(diff, 0.1) };
  const json = JSON.parse(diffJson(report));
  expect(json).toMatchObject({
    passed: false,
    failures: [expect.stringContaining('a|b takes more time')],
    notes: ['A note.'],
  });
  expect(json.changes[1]).toMatchObject({
    solver: 'a|b',
    nodes_old: 996,
    time_ratio: 1.5,
    regressions: expect.stringContaining('time'),
  });
  const rows = rowsOf([diffCsv(report)]);
  expect(rows.map(Object.entries)).toEqual(
    json.changes.map((row: object) => Object.entries(row).map(([key, value]) => [key, String(value ?? '')])),
  );
  expect(diffMarkdown(report)).toMatch(
    /^- Failed: on mazes, a\\\|b takes more time[^\n]*\n\n\| group .*\| a\\\|b \| 4 .*\+50%.*- A note\.\n$/s,
  );
});

it("keeps a user's text from becoming Markdown", () => {
  const markdown = reportMarkdown(summaryOf([{ solvers: [{ ...SLOW, name: 'a|<b>\n[c](d)' }] }]));
  expect(markdown).toContain('| a\\|\\<b\\> \\[c\\](d) | 4/4 |');
});
