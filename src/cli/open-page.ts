import { resolve } from 'node:path';

export async function openPage(path: string): Promise<void> {
  const { default: open } = await import('open');
  // Under WSL, `open` turns a path into one that a Windows browser can reach, but leaves a file: URL as it is.
  await open(resolve(path));
}
