// The folder of someone who follows the manual: a git repository, with the examples and the files that pages call theirs.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, scratch } from '../measuring/scratch.js';

const read = (path: string): string => readFileSync(join(ROOT, path), 'utf8');
const puzzles =
  read('datasets/easy.txt')
    .match(/^[\d.]{81}/gm)
    ?.slice(0, 3) ?? [];

const THEIR_FILES = {
  'mine.ts': read('examples/template.ts').replace("'template'", "'mine'"),
  'sudoku.ts': read('examples/leetcode/solve-sudoku.ts'),
  'queens.py': read('examples/leetcode/n_queens.py'),
  'solve.py': read('examples/sudoku.py'),
  'puzzles.txt': puzzles.join('\n'),
  'puzzles.csv': ['puzzle', ...puzzles].join('\n'),
  'homework.txt': puzzles.join('\n'),
  'class/first.ts': read('examples/template.ts'),
  'class/second.ts': read('examples/leetcode/solve-sudoku.ts'),
  'programs/third.py': read('examples/sudoku.py'),
};

export function makeReaderFolder(listedFiles: Record<string, string>): string {
  const cwd = mkdtempSync(join(scratch, 'reader-'));
  cpSync(join(ROOT, 'examples'), join(cwd, 'examples'), { recursive: true });
  for (const [name, text] of Object.entries({ ...THEIR_FILES, ...listedFiles })) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  const git = (...args: string[]): Buffer =>
    execFileSync('git', ['-c', 'user.name=Reader', '-c', 'user.email=reader@example.invalid', ...args], { cwd });
  git('init', '--quiet');
  git('add', '.');
  git('commit', '--quiet', '--no-gpg-sign', '--message=Start');
  // For the npm packages that examples/peers import.
  symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'));
  return cwd;
}
