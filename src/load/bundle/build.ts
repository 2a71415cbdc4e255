// Builds the package: the command, the library, and all that a solver process runs. No command then compiles our code.
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { utimes } from 'node:fs/promises';
import { join, relative } from 'node:path';
import type { BuildOptions, Metafile } from 'esbuild';
import { packagePath } from '../../system/package.js';
import { compileForNode } from './compile.js';
import { digestOfFiles } from './digest.js';

const SOURCE = packagePath('src');
/** The other dependencies are bundled, since Node takes longer to find and read their many files than to run them. */
const LEFT_OUT = [
  '@babel/parser',
  '@eslint-community/regexpp',
  '@ts-graphviz/ast',
  'cli-progress',
  'esbuild',
  'open',
  'semver',
  'undici',
  'vega',
  'vega-lite',
];
/** How the harness's frames are told from a user's, in a stack trace or a profile. */
const AS_BUNDLE = { '.js': '.bundle.mjs' };

function sources(pattern: RegExp): string[] {
  const names = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' });
  return names.filter((name) => pattern.test(name.replaceAll('\\', '/'))).map((name) => join(SOURCE, name));
}

export async function buildPackage(outdir: string): Promise<void> {
  const build = (paths: string[], options: BuildOptions): Promise<Metafile> =>
    compileForNode({
      entryPoints: paths.map((path) => `./${relative(SOURCE, path)}`),
      absWorkingDir: SOURCE,
      outbase: '.',
      outdir,
      target: 'node20.19',
      chunkNames: 'chunks/[hash]',
      ...options,
    });
  const solvers = sources(/^solvers\/[^/]+\/[^/]+\.ts$/).filter((path) =>
    /^export default /m.test(readFileSync(path, 'utf8')),
  );
  const built = await Promise.all([
    build(sources(/^(cli\/main|index)\.ts$/), {
      splitting: true,
      external: LEFT_OUT,
      // esbuild calls `require` where CommonJS code loads what is not in the bundle.
      banner: { js: "import{createRequire as requireAt}from'node:module';const require=requireAt(import.meta.url);" },
    }),
    // CommonJS starts sooner.
    build(sources(/^(process\/child\/(main|watchdog)|load\/bundle\/runtime)\.ts$/), {
      format: 'cjs',
      outExtension: { '.js': '.bundle.cjs' },
    }),
    // One by one, so that a problem is one file, but for what it loads late, such as its file formats.
    ...sources(/^problems\/[^/]+\/problem\.ts$/).map((path) =>
      build([path], { splitting: true, outExtension: AS_BUNDLE }),
    ),
    // A solver shares no file with another, since a call into another module is slower.
    build(solvers, { outExtension: AS_BUNDLE, sourcemap: 'external' }),
  ]);
  await Promise.all(
    solvers.map(async (path) => {
      const file = join(outdir, relative(SOURCE, path)).replace(/\.ts$/, AS_BUNDLE['.js']);
      writeFileSync(`${file}.digest`, await digestOfFiles([file]));
    }),
  );
  writeFileSync(join(outdir, 'LICENSES.txt'), licencesOf(built.flatMap(({ inputs }) => Object.keys(inputs))));
}

/** Of the packages that these files belong to. */
function licencesOf(inputs: string[]): string {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const licences = [...folders].sort().flatMap((folder) =>
    readdirSync(join(SOURCE, folder))
      .filter((name) => /^licen[cs]e/i.test(name))
      .map((name) => `${folder.split('node_modules/').pop()}\n\n${readFileSync(join(SOURCE, folder, name), 'utf8')}`),
  );
  return licences.join('\n\n');
}

const MINUTE_MS = 60_000;

/**
 * The folder of a build of src/ as it stands, which is made if there is none. Each state of the source has its own, so
 * an edit never reaches a run that has begun. A build is removed once no process has used it for an hour.
 */
export async function buildCheckout(): Promise<string> {
  const builds = packagePath('.build');
  const state = [...sources(/\.\w+$/), packagePath('package-lock.json')].map((path) => [path, statSync(path).ctimeMs]);
  const folder = join(builds, createHash('sha256').update(String(state)).digest('hex').slice(0, 16));
  if (!existsSync(folder)) {
    mkdirSync(builds, { recursive: true });
    for (const other of readdirSync(builds).map((name) => join(builds, name))) {
      const usedMs = statSync(other, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (Date.now() - usedMs > 60 * MINUTE_MS) rmSync(other, { recursive: true, force: true });
    }
    const draft = mkdtempSync(`${folder}-`);
    try {
      await buildPackage(draft);
      renameSync(draft, folder);
    } catch (error) {
      rmSync(draft, { recursive: true, force: true });
      // Another process may have been quicker.
      if (!existsSync(folder)) throw error;
    }
  }
  const markUsed = (): Promise<void> => utimes(folder, new Date(), new Date()).catch(() => {});
  setInterval(markUsed, MINUTE_MS).unref();
  await markUsed();
  return folder;
}
