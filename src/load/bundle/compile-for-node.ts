import { realpathSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { BuildOptions, Plugin } from 'esbuild';
import { compile, entryAt } from './compile.js';
import { restoreConst } from './restore-const.js';

export interface Compiled {
  text: string;
  map: string;
  /** The paths of the files that went in, in an order that depends only on their imports. */
  inputs: string[];
}

/** Bundles in memory for the Node that is running. The extension of `file` chooses the format. */
export async function compileForNode(entry: string, file: string, options: BuildOptions): Promise<Compiled> {
  let names: string[] = [];
  const listInputs: Plugin = {
    name: 'list-inputs',
    setup: (builder) =>
      builder.onEnd(({ metafile }) => {
        names = Object.keys(metafile?.inputs ?? {});
      }),
  };
  const outputFiles = await compile({
    ...options,
    ...entryAt(entry),
    outfile: file,
    format: file.endsWith('.cjs') ? 'cjs' : 'esm',
    platform: 'node',
    target: `node${process.versions.node}`,
    legalComments: 'none',
    metafile: true,
    plugins: [...(options.plugins ?? []), listInputs],
  });

  const [map, text] = [`${file}.map`, file].map(
    (name) => outputFiles.find(({ path }) => basename(path) === basename(name))?.text ?? '',
  );
  const folder = realpathSync(dirname(entry));
  return { text: restoreConst(text, JSON.parse(map)), map, inputs: names.map((name) => resolve(folder, name)) };
}
