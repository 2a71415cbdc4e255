// What the package's build, a user's module and the replay page share in their use of esbuild.
import { mkdirSync, writeFileSync } from 'node:fs';
import { SourceMap, type SourceMapPayload } from 'node:module';
import { basename, dirname } from 'node:path';
import { type BuildFailure, type BuildOptions, build, type Metafile, type OutputFile } from 'esbuild';

function rethrowFirst({ errors: [{ text, location }] }: BuildFailure): never {
  throw new Error(location ? `${text} (${location.file}:${location.line})` : text);
}

/** Bundles in memory. Rejects with the compiler's first complaint. */
export async function compile(options: BuildOptions): Promise<OutputFile[]> {
  return (await build({ bundle: true, logLevel: 'silent', ...options, write: false }).catch(rethrowFirst)).outputFiles;
}

/** Relative to its own folder, since esbuild would take a `*` in a folder's name for a pattern. */
export function entryAt(path: string): BuildOptions {
  return { entryPoints: [`./${basename(path)}`], absWorkingDir: dirname(path) };
}

/**
 * Bundles to files, by default as ES modules for the Node that is running. Rejects as `compile` does. A source
 * map is always made, for `restoreConst`, but it is written only if the options ask for one.
 */
export async function compileForNode(options: BuildOptions): Promise<Metafile> {
  const { outputFiles, metafile } = await build({
    bundle: true,
    logLevel: 'silent',
    format: 'esm',
    platform: 'node',
    target: `node${process.versions.node}`,
    legalComments: 'none',
    sourcemap: 'external',
    ...options,
    metafile: true,
    write: false,
  }).catch(rethrowFirst);
  const texts = new Map(outputFiles.map(({ path, text }) => [path, text]));
  for (const [path, text] of texts) {
    const map = texts.get(`${path}.map`);
    if (map === undefined) continue;
    mkdirSync(dirname(path), { recursive: true });
    const payload: SourceMapPayload = JSON.parse(map);
    writeFileSync(path, restoreConst(text, payload));
    if (options.sourcemap) writeFileSync(`${path}.map`, JSON.stringify({ ...payload, sourcesContent: undefined }));
  }
  return metafile;
}

const DECLARATION = /^(\s*)var(?= (?:[^\s,;]+ =|[[{]))/;
/** A `const enum` compiles to a variable that reads itself before it is set. */
const WAS_CONST = /^(?:export\s+)?const\b(?!\s+enum\b)/;
const LINE_END = /\r\n|[\n\r\u2028\u2029]/;

/**
 * esbuild writes each top-level `const` of a bundle as `var`. V8 builds a constant into the machine code but must load
 * a variable, so a solver with its tables at the top of its file would run up to 2.6 times slower than under Node.
 * This turns `var` back into `const` wherever the bundle's source map points to one. Lines keep their numbers.
 */
function restoreConst(bundle: string, payload: SourceMapPayload): string {
  const map = new SourceMap(payload);
  const sources = new Map(payload.sources.map((name, index) => [name, payload.sourcesContent[index]?.split(LINE_END)]));

  const wasConst = (line: number, column: number): boolean => {
    const entry = map.findEntry(line, column);
    if (!('originalLine' in entry) || entry.generatedLine !== line) return false;
    return WAS_CONST.test(sources.get(entry.originalSource)?.[entry.originalLine]?.slice(entry.originalColumn) ?? '');
  };

  return bundle
    .split('\n')
    .map((text, line) =>
      text.replace(DECLARATION, (all, indent) => (wasConst(line, indent.length) ? `${indent}const` : all)),
    )
    .join('\n');
}
