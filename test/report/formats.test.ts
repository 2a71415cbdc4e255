import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { diffRuns } from '../../src/analysis/diff.js';
import { gateOf } from '../../src/analysis/gate.js';
import { summariseRun } from '../../src/analysis/summary.js';
import { COUNTERS } from '../../src/core/solver.js';
import { reportJson, resultRows } from '../../src/report/columns.js';
import { chartCsvs, resultsCsv, summaryCsv } from '../../src/report/csv.js';
import { diffCsv, diffDocument, diffJson } from '../../src/report/diff-formats.js';
import { documentOf, LAYOUTS } from '../../src/report/document.js';
import { instancesOf, resultEntries, runOf, setEntry } from '../entries.js';
import { type MadeSet, markdownOf, moduleOf, programOf, QUICK, SLOW, summaryOf } from '../made-runs.js';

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

const csvFilesOf = (summary) =>
  [resultsCsv(summary), [summaryCsv(summary)], ...chartCsvs(summary).map(({ text }) => text)].map((pieces) =>
    [...pieces].join(''),
  );

it.each(['a;=1+1;', 'a; -1', 'a,b;"@x";+1', 'a;\t=1'])(
  'starts no formula in %j where a semicolon separates',
  (text) => {
    const solvers = [{ ...SLOW, name: text, status: (id: number) => (id ? undefined : ('error' as const)) }];
    for (const csv of csvFilesOf(summaryOf([{ name: text, text, solvers }]))) {
      const cells = csv.split(/[;\n]/);
      expect(cells.length).toBeGreaterThan(csv.split('\n').length);
      expect(cells.filter((cell) => /^[\s"]*[=+\-@]/.test(cell))).toEqual([]);
    }
  },
);

it.each<[string, MadeSet, number]>([
  ['nothing', { solvers: [SLOW] }, 0],
  ['a control character, which becomes a space', { solvers: [SLOW], text: 'a\u2028b' }, 0],
  ["a solver's name", { solvers: [{ ...SLOW, name: 'José' }] }, 6],
  ["a set's name", { name: 'größe', solvers: [SLOW] }, 6],
  ["an instance's name", { solvers: [SLOW], text: '数独' }, 3],
  ["a solver's own count", { solvers: [{ ...SLOW, result: { stats: { échecs: 1 } } }] }, 1],
])('starts just those CSV files with a byte-order mark that are not ASCII: %s', (_, set, marked) => {
  // The text comes late, long after the first piece of the file.
  const files = csvFilesOf(summaryOf([{ name: 'first', solvers: [SLOW], instances: 500, rounds: 1 }, set]));
  expect(files.filter((csv) => csv.startsWith('\ufeff'))).toHaveLength(marked);
  for (const csv of files) expect(csv.lastIndexOf('\ufeff')).toBe(/[^\0-~]/.test(csv.slice(1)) ? 0 : -1);
});

it('leaves a counter empty that a solver never reports', () => {
  const counters = (some) => ({ nodes: 0, backtracks: 0, checks: 0, scans: 0, forced: 0, max_depth: 0, ...some });
  const reported = (origin, some, listed?) => {
    const set = setEntry(['one']);
    Object.assign(set.solvers[0], { origin: { kind: origin }, counters: listed });
    const results = resultEntries([0, 1], [[{ counters: counters({}) }, { counters: counters(some) }]]);
    const [row] = resultRows(
      summariseRun(runOf([set, { type: 'instances', set: 0, items: instancesOf([0, 1]) }, ...results])),
    );
    return COUNTERS.filter((counter) => row[counter] === 0).join(' ');
  };
  expect(reported('module', { nodes: 3, max_depth: 3 })).toBe('nodes max_depth');
  expect(reported('module', { checks: 9 })).toBe('checks');
  expect(reported('module', { forced: 9 })).toBe('nodes forced');
  expect(reported('module', {}, [...COUNTERS])).toBe(COUNTERS.join(' '));
  expect(reported('bundled', { scans: 1 })).toBe('nodes backtracks scans max_depth');
});

it('writes tables for booktabs, in which names stay text, and all else as comments', () => {
  const name = '[*]\\input{x}$&#_%^^M~<|>--`"\n\\end';
  const solvers = [SLOW, { ...QUICK, name, status: (id: number) => (id === 3 ? ('timeout' as const) : undefined) }];
  const latex = documentOf(summaryOf([{ name, solvers }]), LAYOUTS.latex);
  const spelled = String.raw`{[}{*}]\textbackslash{}input\{x\}\$\&\#\_\%\textasciicircum{}\textasciicircum{}M\textasciitilde{}\textless{}\textbar{}\textgreater{}{-}-\textasciigrave{}\texttt{"} \textbackslash{}end`;
  expect(latex).toContain(
    [
      String.raw`\begin{tabular}{lrrrrr}`,
      String.raw`\toprule`,
      String.raw`solver & rank & solved & with a solution & without & PAR-2 \\`,
      String.raw`\midrule`,
      String.raw`slow & 1 & 4/4 & 4 & 0 & 200 \textmu{}s \\`,
      String.raw`${spelled} & 2 & 3/4 & 3 & 0 & 500 ms \\`,
    ].join('\n    '),
  );
  const outside = latex.replace(/^\\begin\{table\}.*?^\\end\{table\}/gms, '').split('\n');
  expect(outside.filter((line) => line !== '' && !line.startsWith('% '))).toEqual([]);
  expect(latex.replace(/^%.*/gm, '')).not.toContain('\\input');
  expect(latex).not.toContain('^^');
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
  expect(diffDocument(report, LAYOUTS.markdown)).toMatch(
    /^- Failed: on mazes, a\\\|b takes more time[^\n]*\n\n\| group .*\| a\\\|b \| 4 .*\+50%.*- A note\.\n$/s,
  );
});

it("keeps a user's text from becoming Markdown", () => {
  const markdown = markdownOf(summaryOf([{ solvers: [{ ...SLOW, name: 'a|<b>\n[c](d)' }] }]));
  expect(markdown).toContain('| a\\|\\<b\\> \\[c\\](d) | 4/4 |');
});
