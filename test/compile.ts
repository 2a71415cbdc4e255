// Runs once before the tests. It builds src/ as the package ships it, so that each test's command starts quickly.
import { buildCheckout } from '../src/load/bundle/build.js';

export default async function compile(): Promise<() => void> {
  await import('../scripts/build-kernels.js');
  process.env.BENCH_TEST_BUILD = await buildCheckout();
  return () => delete process.env.BENCH_TEST_BUILD;
}
