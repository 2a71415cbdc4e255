// Digests of solvers' code. They tell `--resume`, `merge` and `diff` whether a solver is still the same.
import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Launcher, SolverRef } from './launcher.js';

const LARGEST_FILE_READ = 2 ** 28;

export async function codeOf(solver: SolverRef, problem: string, launcher: Launcher): Promise<string> {
  const { origin } = solver;
  if (origin.kind === 'program') {
    // The command, and each file that a word of it names: the script or the executable, as a rule.
    const words = origin.command.match(/"[^"]*"|'[^']*'|\S+/g) ?? [];
    const paths = words.map((word) => resolve(origin.cwd, word.replace(/^["']|["']$/g, '')));
    if (origin.file) paths.push(resolve(origin.cwd, origin.file));
    return digest(origin.command, paths);
  }
  try {
    return (await launcher.compileSolver(solver, problem)).code;
  } catch (error) {
    if (origin.kind === 'bundled') throw error;
    return digest('', [origin.path]);
  }
}

function digest(text: string, paths: string[]): string {
  const hash = createHash('sha256').update(text);
  for (const path of paths) {
    try {
      const stats = statSync(path);
      if (stats.isFile() && stats.size <= LARGEST_FILE_READ) hash.update(readFileSync(path));
    } catch {
      // Most words are not files.
    }
  }
  return hash.digest('hex').slice(0, 16);
}
