// `npm run check:docs [PAGE...]`: runs the commands of each page of the manual, in order, in a folder of its own.
// The public sets that pages use come from BENCH_SHARED_DIR, or else from the network.
import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { globSync } from 'tinyglobby';
import { shellWord } from '../src/system/shell.js';
import { readPage } from './docs/page.js';
import { makeReaderFolder } from './docs/reader-folder.js';
import { ROOT, scratch } from './measuring/scratch.js';

/** The commands that cannot run in a reader's folder, by where they are checked instead. */
const ELSEWHERE = {
  '.ci/run': /^npm (ci|test)\b/,
  'check:install': /^npm (pack|install) /,
  'test/cli/slurm.test.ts': /^examples\/slurm\/submit.sh /,
};

const standIn = [process.execPath, '--import', import.meta.resolve('tsx'), join(ROOT, 'scripts/docs/stand-in.ts')];
const PRELUDE = [
  'set -e -o pipefail',
  ...['npm', 'npx', 'backtrack-bench'].map((name) => `${name}() { ${standIn.map(shellWord).join(' ')} ${name} "$@"; }`),
];
const MARK = 'Running: ';

/** Resolves to whether all of its commands succeeded. */
async function checkPage(path: string): Promise<boolean> {
  const { commands, files } = readPage(join(ROOT, path));
  const own = commands.filter((command) => !Object.values(ELSEWHERE).some((pattern) => pattern.test(command)));
  const script = [...PRELUDE, ...own.flatMap((command) => [`echo ${shellWord(MARK + command)} >&2`, command])];
  const cache = mkdtempSync(join(scratch, 'cache-'));
  if (process.env.BENCH_SHARED_DIR) cpSync(join(process.env.BENCH_SHARED_DIR, 'corpora'), cache, { recursive: true });
  const env = { ...process.env, BENCH_CACHE_DIR: cache };
  const start = performance.now();
  try {
    const running = promisify(execFile)('bash', ['-c', script.join('\n')], {
      cwd: makeReaderFolder(files),
      env,
      maxBuffer: 2 ** 28,
    });
    running.child.stdin?.end();
    await running;
    console.log(`${path}: ok: ${own.length} commands in ${Math.round((performance.now() - start) / 1000)} s`);
    return true;
  } catch (error) {
    const { stdout = '', stderr = String(error) } = error as { stdout?: string; stderr?: string };
    console.log(`${path}: FAILED\n${stdout.slice(-1000)}\n${stderr.slice(Math.max(0, stderr.lastIndexOf(MARK)))}`);
    return false;
  }
}

const named = process.argv.slice(2);
const pages = globSync(named.length > 0 ? named : ['*.md', '{docs,docs/guides,datasets,examples}/*.md'], { cwd: ROOT });
if (pages.length === 0) throw new Error(`no page matches ${named.join(' ')}`);
const checkEach = async (): Promise<void> => {
  for (let page = pages.shift(); page; page = pages.shift()) if (!(await checkPage(page))) process.exitCode = 1;
};
await Promise.all(Array.from({ length: availableParallelism() }, checkEach));
