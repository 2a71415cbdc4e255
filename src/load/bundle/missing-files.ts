// esbuild refuses a `require()` or `import()` of a missing file, and Node only if the call is reached. An addon's
// loader names a file for every platform.
import { dirname, resolve } from 'node:path';
import type { ImportKind, Plugin, PluginBuild } from 'esbuild';

/** As `pluginData`, it keeps the plugin from checking again. */
export const CHECKED = 'checked';

export function isCall(kind: ImportKind): boolean {
  return kind === 'require-call' || kind === 'dynamic-import';
}

export async function canResolve(
  bundle: PluginBuild,
  specifier: string,
  importer: string,
  kind: ImportKind,
): Promise<boolean> {
  const { errors } = await bundle.resolve(specifier, {
    kind,
    importer,
    resolveDir: dirname(importer),
    pluginData: CHECKED,
  });
  return errors.length === 0;
}

/** Leaves such calls to Node. */
export const allowMissingFiles: Plugin = {
  name: 'allow-missing-files',
  setup(builder) {
    builder.onResolve({ filter: /^/ }, async ({ path, kind, importer, resolveDir, pluginData }) => {
      if (!isCall(kind) || pluginData === CHECKED || (await canResolve(builder, path, importer, kind)))
        return undefined;
      return { path: path.startsWith('.') ? resolve(resolveDir, path) : path, external: true };
    });
  },
};
