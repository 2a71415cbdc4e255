import { expect, test } from 'vitest';
import { readPaste } from '../../src/replay/read-paste.js';
import { openSet } from '../../src/sets/open.js';
import { problems } from '../bundled.js';

const SMALL = '1.3......2.4....';

/** The instances and the warnings, or the error. */
async function resultOf(read) {
  const warnings = [];
  const instances = await read((warning) => warnings.push(warning)).catch(({ message }) => message);
  return { instances, warnings };
}

test.each([
  ['sudoku', `0123456789ABCDEF${'.'.repeat(240)}`],
  ['sudoku', problems.sudoku.draw(problems.sudoku.parse(SMALL), problems.sudoku.parse(SMALL).cells)],
  ['sudoku', `${SMALL}\n${SMALL.replace('1', '4')}\n`],
  ['sudoku', '1'.repeat(80)],
  ['sudoku', '# nothing\n# at all\n'],
  ['colouring', 'Peru,Chile\nChile,Bolivia\n'],
  ['colouring', 'p edge 3 2\ne 1 2\ne 2 9\n'],
  ['queens', '201'],
])('a paste is read as convert reads it: %s %#', async (name, text) => {
  const [problem, options] = [problems[name], name === 'colouring' ? { colours: [3] } : {}];
  expect(await resultOf((warn) => readPaste(problem, text, options, warn))).toEqual(
    await resultOf(async (warn) => (await openSet(text, [problem], options, warn)).instances),
  );
});

test('an empty paste is called empty', async () => {
  await expect(readPaste(problems.sudoku, '', {}, () => {})).rejects.toThrow('pasted text is empty.');
});
