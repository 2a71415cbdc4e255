// What the measuring scripts share: a temporary folder, runs kept in it, and programs compiled into it.
import '../build-kernels.js';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import type { BenchmarkOptions, Report, SummaryRow } from '../../src/index.js';

// Only now, since the solvers need the kernels that the first import has built.
const { benchmark } = await import('../../src/index.js');

export type Program = NonNullable<BenchmarkOptions['programs']>[number];

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), 'backtrack-bench-script-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** A run in which every answer must be right. */
export async function measure(options: BenchmarkOptions): Promise<Report> {
  const report = await benchmark({ out: mkdtempSync(join(scratch, 'run-')), ...options });
  const fault = report.results.find(({ status }) => status === 'wrong' || status === 'error');
  if (fault) throw new Error(`${fault.solver}: ${fault.message}`);
  return report;
}

export function rowOf({ summary }: Report, solver: string, size?: number): SummaryRow {
  const row = summary.find((row) => row.solver === solver && (size === undefined || row.size === size));
  if (!row) throw new Error(`the run has no row for ${solver}`);
  return row;
}

/** Bundles a module whose imports are relative to the repository's root, and returns its path. */
export function compile(name: string, source: string): string {
  const { outputFiles } = buildSync({
    stdin: { contents: source, resolveDir: ROOT, loader: 'ts' },
    bundle: true,
    format: 'esm',
    platform: 'node',
    write: false,
  });
  const file = join(scratch, `${name}.mjs`);
  writeFileSync(file, outputFiles[0].contents);
  return file;
}
