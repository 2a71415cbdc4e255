// What the solver processes and the replay page share in their use of esbuild.
import { basename, dirname } from 'node:path';
import { type BuildFailure, type BuildOptions, build, type OutputFile } from 'esbuild';

/** Bundles in memory. Rejects with the compiler's first complaint. */
export async function compile(options: BuildOptions): Promise<OutputFile[]> {
  const { outputFiles } = await build({ bundle: true, logLevel: 'silent', ...options, write: false }).catch(
    ({ errors: [{ text, location }] }: BuildFailure) => {
      throw new Error(location ? `${text} (${location.file}:${location.line})` : text);
    },
  );
  return outputFiles;
}

/** Relative to its own folder, since esbuild would take a `*` in a folder's name for a pattern. */
export function entryAt(path: string): BuildOptions {
  return { entryPoints: [`./${basename(path)}`], absWorkingDir: dirname(path) };
}
