// Runs once before the tests. It compiles src/ as the package ships it, so that each test's command starts quickly.
import { cpSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';

export default async function compile() {
  await import('../scripts/build-kernels.js');
  // Beside src/, since the code finds datasets/ and package.json from where it stands.
  const outdir = mkdtempSync(resolve('.test-build-'));
  const entryPoints = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts') && !/\.(as|d)\.ts$/.test(path))
    .map((path) => join('src', path));
  await build({ entryPoints, outdir, outbase: 'src', format: 'esm', target: 'es2023', logLevel: 'error' });
  cpSync('src', outdir, {
    recursive: true,
    filter: (path) => /\.(css|cjs)$/.test(path) || statSync(path).isDirectory(),
  });
  process.env.BENCH_TEST_BUILD = outdir;
  return () => rmSync(outdir, { recursive: true, force: true });
}
