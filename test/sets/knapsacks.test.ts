import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { solve } from '../../src/index.js';
import { describeWithShared, sharedPath } from '../shared.js';
import { open, PUZZLE, read } from './read.js';

const SMALL = '10 6:4 5:3 8:7';

test.each([
  ['the usual file', '3 10\n6 4\n5 3\n8 7\n'],
  ['CRLF, and empty rows', '\r\n3 10\r\n\r\n6 4\r\n5 3\r\n8 7'],
  ['a spreadsheet with padding', '3;10;\n6;4;\n5;3;\n8;7;\n;;\n'],
  ['quoted fields', '"3","10"\n"6","4"\n"5","3"\n"8","7"\n'],
  ['tabs and comments', '# mine\n3\t10 # n, capacity\n6\t4\n5\t3\n8\t7\n'],
  ['headers', 'n,capacity\n3,10\nvalue,weight\n6,4\n5,3\n8,7\n'],
  ['a header that puts the weight first', '3,10\nWeight,Profit\n4,6\n3,5\n7,8\n'],
  ['a header with units', '3;10\nMass (kg);Worth\n4;6\n3;5\n7;8\n'],
  ['a header in a comment', '# weight value\n3 10\n4 6\n3 5\n7 8\n'],
  ['the capacity first, under a header', 'capacity,n\n10,3\n6,4\n5,3\n8,7\n'],
  ['a block of Markdown', '```\n3 10\n6 4\n5 3\n8 7\n```\n'],
  ['the sizes on two lines', '3\n10\n6 4\n5 3\n8 7\n'],
  ['whole numbers with decimals', '3 10.0\n6.0 4.0\n5 3\n8e0 7\n'],
  ['the one-line form', `# mine\n${SMALL}\n`],
])('reads %s', async (_, text) => {
  for (const options of [{}, { goal: 'best' }]) {
    expect(await read(text, options)).toMatchObject({ problem: 'knapsack', inputs: [SMALL], warnings: [] });
  }
});

test('a title is passed over, with a warning', async () => {
  const { inputs, warnings } = await read('Camping trip\n3 10\n6 4\n5 3\n8 7\n');
  expect([inputs, warnings]).toEqual([[SMALL], [expect.stringContaining(':1: "Camping trip" is taken as a title')]]);
});

test('a solution below the items is the known best, unless it does not fit', async () => {
  const withSolution = (solution) => read(`3 10\n6 4\n5 3\n8 7\n${solution}\n`);
  for (const solution of ['0 1 1', '0\n1\n1']) {
    expect((await withSolution(solution)).instances[0].known).toMatchObject({ best: 13, line: 5 });
  }
  const { instances, warnings } = await withSolution('1 1 1');
  expect([instances[0].known, warnings]).toEqual([undefined, [expect.stringContaining('ignored 1 wrong solution')]]);
});

test.each([
  ['3 10\n6 4\n5 3\n', ':1: it gives 3 items and then the capacity, but has 2 lines'],
  ['2 10\n6 4\n5 3\n8 7\n', ':1: it gives 2 items and then the capacity, but has 3 lines'],
  ['10 3\n6 4\n5 3\n8 7\n', ':1: it gives 10 items and then the capacity'],
  ['3 10\n6 4\n5 3.5\n8 7\n', ':3: "5 3.5" has a number that is negative or not whole'],
  ['3;10\n6;4\n5,3\n8;7\n', ':3: expected a value and a weight'],
  ['1,10\n"1,000"\n', ':2: expected a value and a weight'],
  ['3 10\n1 6 4\n2 5 3\n3 8 7\n', ':2: expected a value and a weight, not "1 6 4"'],
  ['3 10\n6 4\nfive 3\n8 7\n', ':3: expected a value and a weight, not "five 3"'],
  ['3 10\nsix 4\n5 3\n8 7\n2 2\n', ':2: expected a value and a weight, not "six 4"'],
  ['3 10\n6 4\n5 3\n8 7\n13\n', ':5: after the items comes "13"'],
  ['3 10\nGewicht Wert\n4 6\n3 5\n7 8\n', ':2: "Gewicht Wert" does not say which column is which'],
  ['weight value\n2 6\n3 5\n7 8\n', ':1: put the number of items and the capacity above'],
  ['1 10\n9999999999999999 4\n', 'may each be up to 10^15'],
])('refuses %j', async (text, message) => {
  await expect(read(text, { as: 'items' })).rejects.toThrow(message);
});

test('a list of edges is not taken for a knapsack', async () => {
  const ring = '5 5\n1 2\n2 3\n3 4\n4 5\n5 1\n';
  await expect(read(ring)).rejects.toThrow('holds a graph');
  expect(await read(ring, { goal: 'best' })).toMatchObject({ problem: 'colouring' });
  expect(await read('3 70\n70 9\n9 12\n12 3\n', { colours: [2] })).toMatchObject({ problem: 'colouring' });
});

test('nor is a file of another problem, with a line or a first number that would suit one', async () => {
  expect(await read('source,target\n2,15\n15,30\n30,2\n', { goal: 'best' })).toMatchObject({ problem: 'colouring' });
  expect(await read('u v\nv w\nw u\n', { colours: [3] })).toMatchObject({ problem: 'colouring' });
  await expect(read(`${PUZZLE}\n5 12:30\n${PUZZLE}\n`)).rejects.toThrow('5 cells');
  await expect(read('1 2:5 3:4\n2 3:1\n', { colours: [3] }).catch(() => ({}))).resolves.not.toMatchObject({
    problem: 'knapsack',
  });
});

test.each([
  ['3 10\n6 4\n5 3.5\n8 7\n', 'negative or not whole'],
  ['3 10\n6 4\n5 3\n8 7\n13\n', 'after the items comes "13"'],
  ['name,weight,value\nmap,9,150\n', 'put the number of items and the capacity above'],
  ['10 6:4 5:3.5', '"5:3.5" is not an item'],
])('a damaged knapsack is known for one: %j', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test.each(['4 50\n60 10\n100 20\n120 30\n', '50 3\n60 10\n100 20\n120 30\n'])(
  'under best, %j is no graph',
  async (text) => {
    await expect(read(text, { goal: 'best' })).rejects.toThrow('but has 3 lines with a value and a weight');
  },
);

const sourcesOf = (...folder: string[]) => parse(readFileSync(sharedPath(...folder, 'SOURCES.csv')), { columns: true });

describeWithShared('public instances', () => {
  test.each(sourcesOf('knapsack'))('$file', async ({ file, optimum }) => {
    const { problem, inputs, warnings } = await open(sharedPath('knapsack', file), { goal: 'best' });
    expect([problem, warnings]).toEqual(['knapsack', []]);
    expect(solve('knapsack', inputs[0]).objective).toBe(Number(optimum));
  });

  for (const folder of ['graphs', 'more/graphs']) {
    test.each(sourcesOf(folder))('$file', async ({ file, chromatic_number }) => {
      const { inputs } = await open(sharedPath(folder, file), { goal: 'best' });
      expect(solve('colouring', inputs[0], { goal: 'best' }).objective).toBe(Number(chromatic_number));
    });
  }
});
