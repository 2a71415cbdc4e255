// Runs once before the tests. It builds src/ as the package ships it, and makes a folder for their files.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildCheckout } from '../src/load/bundle/build.js';

export default async function compile(): Promise<() => void> {
  await import('../scripts/build-kernels.js');
  const root = mkdtempSync(join(tmpdir(), 'backtrack-bench-test-'));
  Object.assign(process.env, { BENCH_TEST_BUILD: await buildCheckout(), BENCH_TEST_ROOT: root });
  // No test needs these, and reading them can triple the time that Node takes to start.
  delete process.env.NODE_EXTRA_CA_CERTS;
  return () => rmSync(root, { recursive: true, force: true });
}
