// Installs the package in an empty folder, from `npm pack` and from a git URL, and uses it as a stranger would.
// The git URL is this repository's, so that install has what is committed. Arguments: `pack`, `git` (both by default).
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Report } from '../src/index.js';
import { launchBrowser } from './browsers.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const TSC = createRequire(import.meta.url).resolve('typescript/lib/tsc.js');

const CONSUMER = `
import { benchmark, defineSolver, loadRun, readSet, solve } from 'backtrack-bench';

// @ts-expect-error A board has no cells. Were the types missing, this would pass for right.
defineSolver({ name: 'mistaken', problem: 'queens', solve: ({ cells }) => ({ count: cells.length }) });

const [{ problem, input }] = await readSet('queens/8');
const { folder } = await benchmark({ sets: ['classic/wikipedia'], solvers: ['boolean'], countOnly: true });
const { results } = await loadRun(folder);
console.log(solve(problem, input).count, results[0].nodes);
`;

const scratch = mkdtempSync(join(tmpdir(), 'backtrack-bench-script-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** Throws, with all that the command printed, unless it succeeds. */
function run(cwd: string, command: string, ...args: string[]): string {
  // A stranger's shell has none of what `npm run` sets for this package.
  const env = Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_)|INIT_CWD$)/.test(name));
  try {
    return execFileSync(command, args, { cwd, env: Object.fromEntries(env), encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    const { stdout, message } = error as Error & { stdout: string };
    throw new Error(`${message}\n${stdout}`);
  }
}

function bench(cwd: string, ...args: string[]): string {
  return run(cwd, 'npx', '--no', '--', 'backtrack-bench', ...args);
}

function resultsOf(cwd: string, ...args: string[]): Report['results'] {
  return JSON.parse(bench(cwd, 'run', ...args, '--format', 'json')).results;
}

/** Each gives what to install. */
const WAYS: Record<string, () => string> = {
  pack() {
    const folder = mkdtempSync(join(scratch, 'tarball-'));
    run(ROOT, 'npm', 'pack', '--pack-destination', folder);
    return join(folder, readdirSync(folder)[0]);
  },
  git: () => `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`,
};

const USES: Record<string, (cwd: string) => void | Promise<void>> = {
  'run --quick, the WebAssembly solvers among the rest'(cwd) {
    const fast = resultsOf(cwd, '--quick').filter(({ solver }) => solver === 'fast');
    assert.deepEqual([...new Set(fast.map(({ problem }) => problem))], ['sudoku', 'queens']);
    assert(fast.every(({ status, confirmed, time_ns }) => status === 'ok' && confirmed && time_ns));
    assert.match(readFileSync(join(cwd, 'results', 'latest', 'report.html'), 'utf8'), /<svg/);
  },

  'a WebAssembly solver in threads'(cwd) {
    assert.equal(resultsOf(cwd, '--n', '13', '--solvers', 'fast-threads', '--count-only')[0].solutions, 73_712);
  },

  'a solver in TypeScript'(cwd) {
    assert.equal(resultsOf(cwd, 'classic/wikipedia', '--solvers', './mine.ts', '--rounds', '1')[0].nodes, 4208);
  },

  async 'replay, in a browser'(cwd) {
    bench(cwd, 'replay', 'classic/wikipedia', '--solvers', './mine.ts,mrv');
    const browser = await launchBrowser();
    try {
      const page = await browser.newPage();
      await page.goto(pathToFileURL(join(cwd, 'replay.html')).href);
      await page.keyboard.press('End');
      await page.getByRole('status').getByText('template 4,208').waitFor();
    } finally {
      await browser.close();
    }
  },

  'the types under tsc --strict, without @types/node, and the library'(cwd) {
    const options = ['--strict', '--target', 'es2022', 'consumer.ts', 'mine.ts'];
    run(cwd, process.execPath, TSC, ...options, '--module', 'preserve', '--skipLibCheck', '--noEmit');
    run(cwd, process.execPath, TSC, ...options, '--module', 'nodenext', '--outDir', 'built');
    assert.equal(run(cwd, process.execPath, join('built', 'consumer.js')), '92 4208\n');
  },
};

for (const way of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WAYS)) {
  assert(Object.hasOwn(WAYS, way), `the ways to install are ${Object.keys(WAYS).join(' and ')}`);
  const cwd = mkdtempSync(join(scratch, 'a stranger-'));
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }\n');
  run(cwd, 'npm', 'install', '--engine-strict', '--no-audit', '--allow-git=root', WAYS[way]());
  writeFileSync(join(cwd, 'consumer.ts'), CONSUMER);
  cpSync(join(cwd, 'node_modules', 'backtrack-bench', 'examples', 'template.ts'), join(cwd, 'mine.ts'));
  for (const [name, use] of Object.entries(USES)) {
    await use(cwd);
    console.log(`${way}: ok: ${name}`);
  }
}
