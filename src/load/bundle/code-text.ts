// Code as text: what a file holds, and a digest of it.
import { createHash } from 'node:crypto';
import { extname } from 'node:path';
import { transform } from 'esbuild';

export const CODE_FILE = /\.[cm]?[jt]s$/;

export function loaderOf(path: string): 'js' | 'ts' {
  return extname(path).endsWith('ts') ? 'ts' : 'js';
}

/** Without comments, layout or types, and with strings in double quotes where they can be. */
export async function stripped(source: string, loader: 'js' | 'ts' = 'js'): Promise<string> {
  return (await transform(source, { loader, minifyWhitespace: true, legalComments: 'none' })).code;
}

export function digestOf(parts: (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part);
  return hash.digest('hex').slice(0, 16);
}
