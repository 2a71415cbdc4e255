import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { BUNDLED_PROBLEMS } from '../../src/problems/index.js';
import { gatherFiles, openFiles } from '../../src/sets/open.js';
import { folder, open, read } from './read.js';

const FORMULA = '3 1 -2 0 2 3 0';
const CLEAN = 'p cnf 3 2\n1 -2 0\n2 3 0\n';

function folderWith(files) {
  const root = mkdtempSync(join(folder, 'formulas-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), name.endsWith('.gz') ? gzipSync(content) : content);
  }
  return root;
}

const readCnf = (content) => open(join(folderWith({ 'a.cnf': content }), 'a.cnf'));

describe('DIMACS', () => {
  test.each([
    [CLEAN, FORMULA],
    [`${CLEAN}%\n0\n\n`, FORMULA],
    [`${CLEAN}0\n`, FORMULA],
    ['p cnf 3 2\n1 -2 0 2 3 0 0', FORMULA],
    ['c é\r\nP  CNF\t3 2 \r\n1\r\nc between\r\n\t-2 0 2\r\n+3\r\n0 c last\r\n\x1a', FORMULA],
    ['p,cnf,3,2\n1,-2,0,\n,,,\n2,3,0,\n', FORMULA],
    [`${CLEAN.replace('2\n', '3\n')}0\n`, `${FORMULA} 0`],
    ['p cnf 3 2\n01 −02 -0\n+2 003 00\n', FORMULA],
    ['p cnf 2 1\n0\n', '2 0'],
    ['p cnf 2 0\n%\n0\n', '2'],
    ['p cnf 0 0\n', '0'],
    [`${FORMULA}\n`, FORMULA],
  ])('%j is read by its content, without a word', async (content, input) => {
    expect(await read(content)).toMatchObject({ problem: 'sat', inputs: [input], warnings: [] });
  });

  test.each([
    ['p cnf 3 2\n1 -2\n2 3\n', '2 lines without a 0, from line 2'],
    ['p cnf 3 2\n1 -2 0\n2 3', 'its last clause has no 0'],
    ['p cnf 3 1\n1 -2 0\n2 3 0\n', 'says 1 clause, but it has 2'],
    ['p cnf 2 2\n1 -2 0\n2 3 0\n', 'says 2 variables, but the clauses go up to 3'],
    ['1 -2 0\n2 3 0\n', 'no "p cnf" line'],
    [`Homework 3\n${CLEAN}`, '"Homework 3"'],
  ])('%j is read with a warning', async (content, warning) => {
    expect(await readCnf(content)).toMatchObject({ inputs: [FORMULA], warnings: [expect.stringContaining(warning)] });
  });

  test.each([
    ['p cnf 3 5\n1 -2 0\n2 3', 'a.cnf:3: the header says 5 clauses'],
    ['p cnf 3 7\n1 -2 0\n0\n', 'stray or an empty clause'],
    ['p cnf 3 2\n1 -2 0\n0\n2 3 0\n', 'stray or an empty clause'],
    ['p cnf 3 2\n0 1 -2 0 2 3 0\n', 'stray or an empty clause'],
    ['1 -2\n2 3\n', 'without a 0'],
    ['p cnf 3 5\n1 -2 0\n2 3 0\n', 'says 5 clauses, but it has 2 clauses. It may be cut short'],
    ['p cnf 3 1\n', 'It may be cut short'],
    ['p cnf 3 2\n1 -2 0\n2 y 0\n', 'a.cnf:3: expected a literal'],
    ['p cnf 3 2\n1 -2 0\nx2 3 0\n', 'a.cnf:3: XOR clauses are not read'],
    ['x -1 2 0\n1 2 0\n', 'a.cnf:1: XOR clauses are not read'],
    ['p cnf 3 1\ne 1 2 0\n1 -2 0\n', 'a.cnf:2: quantifiers'],
    ['p wcnf 3 1 9\n9 1 0\n', 'weighted clauses'],
    ['p cnf 3\n1 0\n', 'expected "p cnf VARIABLES CLAUSES"'],
    [CLEAN + CLEAN, 'a.cnf:4: a second "p" line'],
    [`${CLEAN}%\n1 0\n`, 'a.cnf:5: "1 0" comes after'],
    ['p cnf 3000000 0\n', '2,000,000 variables'],
    ['p cnf 3000000 1\nnever read\n', 'a.cnf:1: it is past the limit'],
    ['p cnf 3 1\n3000000 0\n', '2,000,000 variables'],
    ['p cnf 3 1\n99999999999999999999999 0\n', 'a.cnf:2: expected a literal'],
    ['c nothing\n', 'neither'],
  ])('%j is refused', (content, message) => expect(readCnf(content)).rejects.toThrow(message));
});

describe('a formula that asks for another count', () => {
  test.each([
    ['c ind 1 2 0', ':1: it asks for a projected count'],
    ['c p show 1 0\nc p show 3 0', ':1: it asks for a projected count'],
    ['c t wmc\nc p weight 1 0.3 0', ':2: it asks for a weighted count'],
  ])('by %j is solved, and not counted', async (comment, message) => {
    const content = `${comment}\n${CLEAN}`;
    for (const goal of [undefined, 'first']) expect((await read(content, { goal })).inputs).toEqual([FORMULA]);
    for (const goal of ['unique', 'all']) await expect(read(content, { goal })).rejects.toThrow(message);
  });

  test.each(['c ind 1 2 0\nc ind 3 0', 'c independent of 1'])('is counted under %j', async (comment) => {
    expect((await read(`${CLEAN}${comment}`, { goal: 'all' })).inputs).toEqual([FORMULA]);
  });
});

test('a formula of many chunks is the same in one line as in many', async () => {
  const clauses = Array.from({ length: 40_000 }, (_, index) => `${index + 1} -${index + 2} 0`);
  for (const between of ['\t', '\r', '\r\n']) {
    const { inputs } = await readCnf(`p cnf 40001 40000\r${clauses.join(between)}`);
    expect(inputs[0] === `40001 ${clauses.join(' ')}`).toBe(true);
  }
});

describe('many files', () => {
  const root = folderWith({ 'f10.cnf': CLEAN, 'f2.CNF': CLEAN, 'more/g.cnf.gz': CLEAN, 'notes.txt': 'x' });

  test('a folder is one set, and each instance can be named in it', async () => {
    const { names, ref, warnings } = await open(root);
    expect(names).toEqual(['f2', 'f10', 'more/g']);
    expect(warnings).toEqual([expect.stringContaining('notes.txt')]);
    expect((await open(`${ref}more/g`)).inputs).toEqual([FORMULA]);
  });

  test('arguments are gathered into one set, and other sets stay apart', async () => {
    const [files, other] = gatherFiles([join(root, 'more/g.cnf.gz'), 'easy', join(root, 'f10.cnf')], BUNDLED_PROBLEMS);
    expect(other).toBe('easy');
    expect(await openFiles(files, {}, () => {})).toMatchObject({
      ref: `${root}/`,
      instances: [{ name: 'more/g' }, { name: 'f10' }],
    });
  });

  test('a broken file is named, and may be skipped', async () => {
    const mixed = folderWith({ 'a.cnf': CLEAN, 'b.cnf': 'p cnf 1 1\n? 0\n' });
    await expect(open(mixed)).rejects.toThrow(/b\.cnf:2: .*--skip-bad/);
    expect((await open(mixed, { skipBad: true })).names).toEqual(['a']);
  });

  test("a set's name wins over a file's, with a warning, unless the set is absent", async () => {
    const before = process.cwd();
    process.chdir(folderWith({ 'uf250/mine.cnf': CLEAN, pigeonhole: CLEAN }));
    try {
      for (const ref of ['uf250', 'uf250/mine', './pigeonhole']) expect((await open(ref)).inputs).toEqual([FORMULA]);
      const { inputs, warnings } = await open('pigeonhole');
      expect([inputs.length, warnings]).toEqual([5, [expect.stringContaining('write ./pigeonhole')]]);
    } finally {
      process.chdir(before);
    }
  });
});
