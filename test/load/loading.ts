import { execFile } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { type Bundle, Bundler } from '../../src/load/bundle/bundler.js';

/** Compiles afresh, and keeps the bundle for as long as `use` takes. */
async function withBundle<T>(path: string, use: (bundle: Bundle) => Promise<T>): Promise<T> {
  const bundler = new Bundler();
  try {
    return await use(await bundler.module(path));
  } finally {
    bundler.close();
  }
}

/** A file's default export under plain Node, by way of JSON. A function is called first. */
export async function underNode(path: string): Promise<unknown> {
  const script = `const { default: value } = await import(${JSON.stringify(pathToFileURL(path))});
    console.log(JSON.stringify(typeof value === 'function' ? await value() : value));`;
  const flags = ['--enable-source-maps', '--input-type=module', '--eval', script];
  return JSON.parse((await promisify(execFile)(process.execPath, flags)).stdout);
}

export function whenBundled(path: string): Promise<unknown> {
  return withBundle(path, ({ file }) => underNode(file));
}

export function digestsOf(path: string): Promise<Omit<Bundle, 'file'>> {
  return withBundle(path, async ({ file: _, ...digests }) => digests);
}
