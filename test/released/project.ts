// The project of someone who used a release: their solvers and programs, and the records of their runs.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { transformSync } from 'esbuild';
import ts from 'typescript';
import { expect } from 'vitest';
import { loadRun } from '../../src/index.js';
import { cli, MAIN, readCsv, scratch } from '../cli/harness.js';

type Row = Record<string, unknown>;

export const FILTER = 'filter=node filter.mjs';
/** Their statistics may improve, so their digits are not pinned. */
const ESTIMATE = /speedup|verdict|^(rank|wins|losses)$/;

/** The changelog's upgrade steps: for an object of these types that is written by hand, and for a list of all problems or goals. */
const KNOWN_BREAK =
  /missing .* type '(Probe|ResultRow|SummaryRow)'|: knapsack, packages, regex, sat$|"packages" \| "regex" \| "sat"|'"best"' is not assignable/;

export function read(...path: string[]) {
  return readFileSync(join(...path), 'utf8');
}

export function edit(path: string, before: string, after: string) {
  const text = read(path);
  if (!text.includes(before)) throw new Error(`${path} does not hold ${before}`);
  writeFileSync(path, text.replace(before, after));
}

export async function succeed(args: string[], cwd: string) {
  const { status, stdout, stderr } = await cli(args, { cwd });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

/** These columns of each row, as a CSV file spells them. */
function cells(rows: object[], columns: string[]) {
  const spell = (value: unknown) => (value === null ? '' : String(value));
  return rows.map((row) => Object.fromEntries(columns.map((column) => [column, spell((row as Row)[column])])));
}

export function release(version: string) {
  const fixtures = fileURLToPath(new URL(`../fixtures/release-${version}`, import.meta.url));
  const code = readdirSync(join(fixtures, 'project'));

  /** A new folder with the code, these further files, and each record as if it had been written there. */
  function project(files: Record<string, string> = {}) {
    const records = readdirSync(fixtures)
      .map((name) => join(name, 'run.jsonl'))
      .filter((path) => existsSync(join(fixtures, path)));
    const stored = [
      ...code.map((name) => [name, read(fixtures, 'project', name)]),
      ...records.map((path) => [path, '']),
    ];
    const folder = realpathSync(scratch({ ...Object.fromEntries(stored), ...files }));
    for (const path of records) {
      const text = read(fixtures, path)
        .replaceAll('/home/user/project', () => JSON.stringify(folder).slice(1, -1))
        // `diff` calls code the same only if it ran on the same Node.
        .replaceAll('"node":"20.20.2"', `"node":"${process.versions.node}"`);
      writeFileSync(join(folder, path), text);
    }
    return folder;
  }

  /** The rows begin with the fixed columns of the stored CSV file, and agree with it in those that are pinned. */
  function expectReleased(rows: object[], file: string, isPinned = (column: string) => !ESTIMATE.test(column)) {
    const released = readCsv(fixtures, file);
    const columns = Object.keys(released[0]);
    const fixed = columns.filter((column) => !column.startsWith('stat_'));
    expect(Object.keys(rows[0]).slice(0, fixed.length)).toEqual(fixed);
    const pinned = columns.filter(isPinned);
    expect(cells(rows, pinned)).toEqual(cells(withoutUnreported(released), pinned));
  }

  /** The stored record opens where it lies, without its code, and gives the stored rows. */
  async function expectOpens(name: string, isComplete = true) {
    const { complete, results, summary } = await loadRun(join(fixtures, name));
    expect(complete).toBe(isComplete);
    expectReleased(results, `${name}/results.csv`);
    expectReleased(summary, `${name}/summary.csv`);
  }

  /** The run in `out` has the rows of the stored run `merged`. */
  function expectMerged(cwd: string, out: string) {
    const isPinned = (column: string) => column !== 'run' && !ESTIMATE.test(column);
    for (const file of ['results.csv', 'summary.csv']) {
      expectReleased(readCsv(cwd, out, file), `merged/${file}`, isPinned);
    }
  }

  const typed = code.filter((name) => name.endsWith('.ts'));

  /** Only of the project's files: `npm run typecheck` covers the source, which takes far longer. */
  function typeFaults() {
    const files = typed.map((name) => join(fixtures, 'project', name));
    const program = ts.createProgram(files, {
      strict: true,
      target: ts.ScriptTarget.ES2023,
      module: ts.ModuleKind.NodeNext,
      types: ['node'],
      paths: { 'backtrack-bench': [fileURLToPath(new URL('../../src/index.ts', import.meta.url))] },
    });
    const faults = files.flatMap((file) => ts.getPreEmitDiagnostics(program, program.getSourceFile(file)));
    const unforeseen = faults.filter(
      ({ messageText }) => !KNOWN_BREAK.test(ts.flattenDiagnosticMessageText(messageText, ' ')),
    );
    return ts.formatDiagnostics(unforeseen, ts.createCompilerHost({}));
  }

  /** What library.ts prints. */
  function runLibraryProgram() {
    const compiled = typed.map((name) => [
      name.replace(/ts$/, 'js'),
      transformSync(read(fixtures, 'project', name), { loader: 'ts' }).code,
    ]);
    const index = pathToFileURL(join(dirname(MAIN), '..', 'index.js'));
    const cwd = project({
      ...Object.fromEntries(compiled),
      'package.json': '{ "type": "module" }',
      'node_modules/backtrack-bench/package.json': '{ "type": "module", "exports": "./index.js" }',
      'node_modules/backtrack-bench/index.js': `export * from ${JSON.stringify(index)};`,
    });
    return JSON.parse(execFileSync(process.execPath, ['library.js'], { cwd, encoding: 'utf8' }));
  }

  return { fixtures, project, expectReleased, expectOpens, expectMerged, typeFaults, runLibraryProgram };
}

/** Those releases wrote 0 for a counter that a solver never reports. */
function withoutUnreported(rows) {
  return rows.map((row) => {
    const own = rows.filter(({ set, solver }) => set === row.set && solver === row.solver);
    const unreported = ['checks', 'checks_mean', 'scans', 'forced'].filter((column) =>
      own.every((other) => !Number(other[column])),
    );
    return { ...row, ...Object.fromEntries(unreported.map((column) => [column, ''])) };
  });
}
