// Linux's files about itself and its processes.
import { readFileSync } from 'node:fs';

export type ReadKernelFile = (path: string) => string;

/** Empty where there is no such file. */
export function readKernelFile(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

/** Empty once the process is gone. */
export function procFile(pid: number, name: string): string {
  return readKernelFile(`/proc/${pid}/${name}`);
}
