// The SAT solvers that `fast` is checked against.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '../../src/core/errors.js';
import { dimacsLines } from '../../src/problems/sat/programs.js';
import type { Formula } from '../../src/solvers/sat/formula.js';
import { scratch } from '../measuring/scratch.js';

/** Each program's flags, which stop it from printing a model or statistics. */
const FLAGS = { minisat: ['-verb=0'], picosat: ['-n'], cadical: ['-q', '-n'] };
const [EXIT_SOME, EXIT_NONE] = [10, 20];
const TIMEOUT_MS = 60_000;

export type Peer = keyof typeof FLAGS;
export const PEERS = Object.keys(FLAGS) as Peer[];

/** Writes DIMACS to a temporary file, and returns its path. */
export function fileOf(formula: Formula): string {
  const path = join(scratch, 'formula.cnf');
  writeFileSync(path, `${dimacsLines(formula).join('\n')}\n`);
  return path;
}

/** The peer's answer, or nothing if its time ran out. */
export function isSatisfiable(peer: Peer, file: string): boolean | undefined {
  const options = { stdio: 'ignore', timeout: TIMEOUT_MS, killSignal: 'SIGKILL' } as const;
  const { status, error } = spawnSync(peer, [...FLAGS[peer], file], options);
  if (status === EXIT_SOME || status === EXIT_NONE) return status === EXIT_SOME;
  if ((error as NodeJS.ErrnoException | undefined)?.code === 'ETIMEDOUT') return undefined;
  throw new UsageError(`${peer} gave no answer: ${error?.message ?? `it exited with ${status}`}`);
}

export function countByPicosat(file: string): number {
  const { stdout } = spawnSync('picosat', ['--all', '-n', file], { encoding: 'utf8' });
  return Number(/^s SOLUTIONS (\d+)/m.exec(stdout)?.[1]);
}
