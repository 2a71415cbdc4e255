import { getSystemErrorMap } from 'node:util';
import { messageOf } from '../core/errors.js';

/** `permission denied`, without the code and the system call. */
export function causeOf(error: unknown): string {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);
}
