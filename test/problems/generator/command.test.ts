import { afterEach, expect, test, vi } from 'vitest';
import { runCommand } from '../../../src/cli/command.js';
import generateCommand from '../../../src/cli/commands/generate.js';
import { lineOf } from '../../../src/cli/line.js';

afterEach(() => vi.restoreAllMocks());

async function generate(line) {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  write.mockClear();
  await runCommand(generateCommand, lineOf(line.split(' '), [generateCommand]), []);
  return write.mock.calls.map(([text]) => text).join('');
}

const puzzlesOf = (text) => text.split('\n').filter((line) => /^[^#]/.test(line));

test('prints the command that makes the file, then puzzles with their counts', async () => {
  expect(await generate('easy --count 2 --size 4')).toMatch(
    /^# backtrack-bench generate easy --count 2 --seed 1 --size 4\n#.*\n([.1-4]{16}:1\n){2}$/,
  );
});

test('a larger count only adds puzzles, and another seed gives others', async () => {
  const two = puzzlesOf(await generate('unique --count 2 --seed 5'));
  expect(puzzlesOf(await generate('unique --count 3 --seed 5')).slice(0, 2)).toEqual(two);
  expect(puzzlesOf(await generate('unique --count 2 --seed 6')).filter((line) => two.includes(line))).toEqual([]);
});

test.each([
  ['tough', 'no kind of instance is called "tough"'],
  ['hard --size 16', 'hard puzzles are 9x9 only'],
  ['easy --size 7', "--size takes a grid's side"],
  ['easy --count 0', '--count takes a whole number'],
  ['easy --seed abc', '--seed takes a whole number'],
])('refuses %s', async (line, message) => {
  await expect(generate(line)).rejects.toThrow(message);
});
