import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';

interface Package {
  folder: string;
  version?: string;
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

/** This code runs from src/, from dist/ or from a checkout's build, which lie at different depths. */
const OWN = packageOf(import.meta.filename) as Required<Package>;

export const VERSION: string = OWN.version;

/** The path of one of the package's own files, from its root. */
export function packagePath(...names: string[]): string {
  return join(OWN.folder, ...names);
}

/** Where a file finds the package of that name. Not every package exports its package.json, so `resolve` will not do. */
export function installedFolder(name: string, file: string): string | undefined {
  const folders = createRequire(file).resolve.paths(name) ?? [];
  return folders.map((modules) => join(modules, name)).find(existsSync);
}

/** Of a dependency. */
export function versionOf(name: string): string {
  const folder = installedFolder(name, import.meta.filename);
  return (folder && packageOf(join(folder, 'package.json'))?.version) ?? 'unknown';
}
