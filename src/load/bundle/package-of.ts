import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

export interface Package {
  folder: string;
  type?: string;
  optionalDependencies?: Record<string, string>;
}

/** The nearest package.json above a file. As in Node, the search ends at a folder called node_modules. */
export function packageOf(path: string): Package | undefined {
  const folder = dirname(path);
  if (folder === path || basename(folder) === 'node_modules') return undefined;
  const manifest = join(folder, 'package.json');
  if (!existsSync(manifest)) return packageOf(folder);
  try {
    return { ...JSON.parse(readFileSync(manifest, 'utf8').trim()), folder };
  } catch {
    // It is for esbuild to say what is wrong with a manifest that it needs.
    return { folder };
  }
}
