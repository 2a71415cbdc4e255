// Stands in for `npm`, `npx` and `backtrack-bench` while the manual's commands run, and cuts each run down to seconds.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { GATE_STATUS } from '../../src/cli/flags.js';

/** Each replaces a value that the command gives. */
const LOWERED = { '--rounds': '1', '--symmetries': '1', '--sample': '2', '--timeout': '1s' };
/** Each is added, unless the command has the flag or one of those that follow it. */
const ADDED = [['--head=2', '--sample'], ['--rounds=1', '--count-only'], ['--timeout=1s']];

const fromRoot = (path: string): URL => new URL(`../../${path}`, import.meta.url);

function shortened(words: string[]): string[] {
  const isOtherCommand = words[0] !== 'run' && existsSync(fromRoot(`src/cli/commands/${words[0]}.ts`));
  if (isOtherCommand || words.includes('--resume') || words.includes('--help')) return words;
  const lowered = words.map((word, index) => LOWERED[words[index - 1] as keyof typeof LOWERED] ?? word);
  const added = ADDED.filter((flags) => flags.every((flag) => !words.includes(flag.split('=')[0])));
  return [...lowered, ...added.map(([flag]) => flag)];
}

const [program, ...typed] = process.argv.slice(2);
const [verb, script, ...rest] = typed.filter((word) => word !== '-s');

if (program === 'npm' && (verb !== 'run' || script !== 'bench')) {
  // The other scripts are checks and measurements of their own, some an hour long.
  const { scripts } = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));
  assert(verb === 'run' && script in scripts, `there is no script ${script}`);
} else {
  if (program === 'npm') assert(rest.length === 0 || rest.shift() === '--', 'npm would keep the arguments');
  if (program === 'npx' && typed[0] === '--no') assert.equal(typed.splice(0, 2)[1], '--', 'npx would keep the flags');
  if (program === 'npx') assert.equal(typed.shift(), 'backtrack-bench');
  const words = shortened(program === 'npm' ? rest : typed).filter((word) => word !== '--open');
  process.argv.splice(2, Infinity, ...words);
  process.env.INIT_CWD = process.cwd();
  // The runs that it compares were cut down to one round, which is too few for a gate to judge their times.
  process.on('exit', (status) => {
    if (words[0] === 'diff' && status === GATE_STATUS['not-compared']) process.exitCode = 0;
  });
  await import('../bench.js');
}
