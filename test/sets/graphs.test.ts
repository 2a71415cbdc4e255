import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { graphSetText } from '../../scripts/graph-set.js';
import { Random } from '../../src/core/random.js';
import { inputOf, mycielski, queenGraph, randomGraph } from '../../src/problems/colouring/sets.js';
import bitmaskMrv from '../../src/solvers/colouring/bitmask-mrv.js';
import dsatur from '../../src/solvers/colouring/dsatur.js';
import mrv from '../../src/solvers/colouring/mrv.js';
import { problems } from '../bundled.js';
import { describeWithShared, sharedPath } from '../shared.js';
import { audit } from '../solvers/audit.js';
import { open, PUZZLE, read } from './read.js';

const { colouring } = problems;

const THREE = { colours: [3] };
/** A triangle with a tail. */
const KITE = '3 4 1-2 1-3 2-3 3-4';

describe('one graph is read from', () => {
  test.each([
    ['DIMACS', 'c a kite\nc\np edge 4 4\ne 1 2\ne 1 3\ne 2 3\ne 3 4\n'],
    ['DIMACS with each edge twice', 'p edge 4 8\ne 1 2\ne 2 1\ne 1 3\ne 3 1\ne 2 3\ne 3 2\ne 3 4\ne 4 3'],
    ['DIMACS that counts each edge twice', 'p edges 4  8\r\n e 1 2\r\n\r\ne\t3\t1\r\ne 2 3\r\ne 3 4\r\n'],
    ['DIMACS with weights', 'p col 4 4\nn 1 7\nn 2 9\ne 1 2 5\ne 1 3 1\ne 2 3 1\ne 3 4 2\n'],
    ['pairs', '1 2\n1 3\n2 3\n3 4\n'],
    ['pairs with comments', '# FromNodeId\tToNodeId\n% sym\n3\t4\n 1  2 # first\n\n1 3\n2 3\n'],
    ['a CSV file with a header', '\uFEFFSource,Target,Type\r\n1,2,Undirected\r\n1,3,\r\n"2","3",x\r\n3, 4,x\r\n,,\r\n'],
    ['columns that the header names', 'id;weight;to;from\n1;0,5;2;1\n2;1;3;1\n3;1;3;2\n4;2,5;4;3\n'],
    ['NetworkX', "1 2 {}\n1 3 {'weight': 2, 'kind': 'x'}\n2 3 {}\n3 4 {}\n"],
    ['NumPy', '1.0e+00 2.0e+00\n1.0e+00 3.0e+00\n2.0e+00 3.0e+00\n3.0e+00 4.0e+00\n'],
    ['Matrix Market', '%%MatrixMarket matrix coordinate pattern symmetric\n4 4 4\n2 1\n3 1\n3 2\n4 3\n'],
    ['a count of vertices and pairs', '4\n1 2\n1 3\n2 3\n3 4\n'],
    ['both counts on lines of their own', '4\n4\n1 2\n1 3\n2 3\n3 4\n'],
    ['a list in brackets', '[(1, 2), (1, 3),\n [2, 3], (3, 4)\n]\n'],
    ['dashes', '1-2, 1 -- 3;\n2 -> 3\n3-4\n'],
    ['its one-line form', '# a kite\n7 4 4-3 1-2 2-1 1-3 2-3\n'],
  ])('%s', async (_, content) => {
    expect(await read(content, THREE)).toMatchObject({ problem: 'colouring', inputs: [KITE], warnings: [] });
  });

  test.each([
    ['0 1\n0 2\n1 2\n2 3\n', 'count from 0'],
    ['4 4\n1 2\n1 3\n2 3\n3 4\n', 'line 1 is taken to announce 4 vertices and 4 edges'],
    ['1 2 0.5\n1 3 2\n2 3 1\n3 4 1\n', 'third column is taken as weights'],
    ['left,right\n1,2\n1,3\n2,3\n3,4\n', 'line 1 is taken as a header'],
    [',0,1\n0,1,2\n1,1,3\n2,2,3\n3,3,4\n', 'ends under "0" and "1"'],
    ['1 2\n1 3\n2 2\n2 3\n3 4\n4 4\n', 'dropped 2 self-loops, the first at line 3'],
    ['p edge 4 3\ne 1 2\ne 1 3\ne 2 3\ne 3 4\n', 'announces 3 edges, but it lists 4'],
    ['WA NT\nWA SA\nNT SA\nSA Q\n', '1 = WA, 2 = NT, 3 = SA, 4 = Q.'],
    ['WA-NT\nWA - SA\nNT -> SA\nSA–Q\n', '1 = WA, 2 = NT, 3 = SA, 4 = Q.'],
    ['a-b c\na-b d\nc d\nd e-f\n', '1 = a-b, 2 = c, 3 = d, 4 = e-f.'],
    ['from,to\n"A, b",C d\n"A, b",E;f\nC d,E;f\nE;f,7\n', '1 = A, b, 2 = C d, 3 = E;f, 4 = 7.'],
    ['900001 900002\n5 6\n900001 5\n900001 6\n', '1 = 5, 2 = 6, 3 = 900001, 4 = 900002.'],
  ])('%j, with a warning', async (content, warning) => {
    expect(await read(content, THREE)).toMatchObject({ inputs: [KITE], warnings: [expect.stringContaining(warning)] });
  });

  test.each([
    ['1 2\n2 5\n', '3 3 1-2 2-3'],
    ['e 7 14\ne 14 30\n', '3 3 1-2 2-3'],
    ['[[7, 14], [14, 30]]', '3 3 1-2 2-3'],
    ['5\n1 2\n2 5\n', '3 5 1-2 2-5'],
    ['# Nodes: 5 Edges: 2\n0\t1\n1\t2\n', '3 5 1-2 2-3'],
    ['3 2\n7 14\n14 30\n', '3 3 1-2 2-3'],
    ['WA NT\nNT SA\nT T\n', '3 4 1-2 2-3'],
  ])('%j, with the vertices that occur unless it gives their number', async (content, input) => {
    expect((await read(content, THREE)).inputs).toEqual([input]);
  });

  test('any shuffled list of its edges', async () => {
    const shapes = fc.tuple(fc.integer({ min: 2, max: 30 }), fc.nat(), fc.constantFrom(' ', ',', '\t', '; '));
    const property = fc.asyncProperty(shapes, async ([vertices, seed, delimiter]) => {
      const shape = randomGraph(vertices, 2 * vertices, new Random(seed));
      const rows = shape.edges.map(([one, other]) => `${other + 1}${delimiter}${one + 1}\n`);
      expect((await read(`${vertices}\n${rows.join('')}`, THREE)).inputs).toEqual([inputOf(shape, 3)]);
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });
});

describe('a refusal names the line and the cause:', () => {
  test.each([
    ['p edge 3 2\ne 1 2\ne 2 4\n', 'mine.txt:3: vertex 4 is out of range: the vertices are 1 to 3'],
    ['p edge 4 9\ne 1 2\ne 1 3\n', 'mine.txt:1: it announces 9 edges, but it lists 2. Unless it is cut short'],
    ['# Nodes: 40 Edges: 90\n7 14\n7 30\n', 'it announces 90 edges, but it lists 2'],
    ['5 5\n1 2\n2 3\n3 4\n', 'mine.txt:1: it announces 5 vertices and 5 edges, but'],
    [
      '%%MatrixMarket matrix coordinate real general\n4 4 5\n1 2 1\n',
      'mine.txt:2: it announces 4 vertices and 5 edges',
    ],
    ['p edge 3 1\ne 0 1\n', 'mine.txt:2: vertex 0 is out of range'],
    ['p edge 3 2\ne 1 2\ne 2\n', 'mine.txt:3: expected an edge'],
    ['p max 3 1\na 1 2 5\n', 'mine.txt:1: expected "p edge VERTICES EDGES"'],
    ['p edge 2 0\np edge 3 0\n', 'mine.txt:2: a second "p" line'],
    ['p edge 4000000000 1\n', 'mine.txt:1: the number of vertices must be from 1 to 100,000'],
    ['1 2\n2 x\n', 'mine.txt:2: "x" is not a vertex'],
    ['NaN,2\n2,3\n', 'mine.txt:1: "NaN" is not a vertex'],
    ['1,2\n#N/A,3\n', 'mine.txt:2: "#N/A" is not a vertex'],
    ['1 2\n2 -3\n', 'mine.txt:2: "-3" is not a vertex'],
    ['1 2\n2 3\n4\n', 'mine.txt:3: "4" is not an edge'],
    [
      'WA NT\nT\n',
      'mine.txt:2: "T" is not an edge, which needs two vertices. Write a vertex without edges twice, as "T T"',
    ],
    ['WA NT\nWA SA\nNT-SA\n', 'Write an edge with a space'],
    ['2\n1 2\n2 3\n', 'mine.txt:1: it announces 2 vertices, but the file has 3 vertices and 2 edges'],
    ['3\n3\n1 2\n2 3\n', 'mine.txt:1: it announces 3 vertices and 3 edges, but'],
    ['1 2 3\n2 3\n', 'mine.txt:2: "2 3" has other columns than line 1'],
    ['from,to\n"New York,Boston\n', 'mine.txt:2: a quoted field'],
    ['3 2 1-2\n3 2 1-3\n', 'mine.txt:2: the edge 1-3 is out of range'],
  ])('%j', async (content, message) => {
    await expect(read(content, THREE)).rejects.toThrow(message);
  });

  test.each([
    'p edge 2 1\ne 1 2\n',
    '1 2\n2 3\n',
    'u,v\n10,11\n11,12\n10,12\n12,13\n',
    'WA NT\nNT SA\n',
    'WA-NT\n',
    '1 2\n',
  ])('%j needs --colours', async (content) => {
    await expect(read(content)).rejects.toThrow('as in --colours 4');
  });
});

test('puzzles stay puzzles, beside --colours and in groups that look like edges', async () => {
  expect((await read(`${PUZZLE}\n`, THREE)).problem).toBe('sudoku');
  expect((await read('12 34\n34 12\n21 43\n43 21\n')).inputs).toEqual(['1234341221434321']);
});

describe('--colours', () => {
  test('replaces the number that a graph has, and then its count is unknown', async () => {
    const set = await open('graphs/petersen', { colours: [3, 4] });
    expect(set).toMatchObject({ bySize: true, names: ['petersen', 'petersen'] });
    expect(set.instances.map(({ input, known }) => [input.slice(0, 8), known?.atMost])).toEqual([
      ['3 10 1-2', 120],
      ['4 10 1-2', undefined],
    ]);
  });

  test('splits a set by size only as a range, after --head has taken its graphs', async () => {
    expect((await open('graphs')).bySize).toBe(false);
    expect((await open('graphs', THREE)).bySize).toBe(false);
    expect((await open('graphs', { colours: [2, 3, 4], head: 2 })).instances).toHaveLength(6);
  });

  test('is not needed by a pasted one-line form', async () => {
    expect((await open(KITE)).inputs).toEqual([KITE]);
    expect((await open('2 5')).inputs).toEqual(['2 5']);
  });
});

test('the file of graphs is what its script makes, and as large as list says', async () => {
  expect(readFileSync('datasets/graphs.txt', 'utf8')).toBe(graphSetText());
  for (const { name, length } of colouring.sets) expect((await open(name)).instances).toHaveLength(length);
});

describeWithShared('the DIMACS graphs', () => {
  const openGraph = (file, colours) => open(sharedPath('graphs', file), { colours: [Number(colours)] });

  test.each([
    ['myciel4.col', 4],
    ['queen6_6.col', 6],
    ['anna.col', 10],
    ['le450_5c.col', 4],
  ])('%s has no colouring with %i colours', async (file, colours) => {
    expect(audit(colouring, dsatur, (await openGraph(file, colours)).inputs[0], 1).count).toBe(0);
  });

  test.each(parse(readFileSync(sharedPath('graphs', 'SOURCES.csv')), { columns: true }))(
    '$file is coloured at its chromatic number, in the known number of MRV nodes',
    async ({ file, chromatic_number: colours, mrv_nodes_to_first_at_that_number: nodes }) => {
      const { inputs, warnings } = await openGraph(file, colours);
      expect(warnings).toEqual(file === 'homer.col' ? [expect.stringContaining('dropped 2 self-loops')] : []);
      for (const solver of [mrv, bitmaskMrv]) {
        expect(audit(colouring, solver, inputs[0], 1)).toMatchObject({ count: 1, counters: { nodes: Number(nodes) } });
      }
      expect(audit(colouring, dsatur, inputs[0], 1).count).toBe(1);
    },
  );

  test.each([
    ['myciel3.col', mycielski(3)],
    ['myciel4.col', mycielski(4)],
    ['queen5_5.col', queenGraph(5)],
    ['queen6_6.col', queenGraph(6)],
  ])('%s is the bundled graph of that name', async (file, shape) => {
    expect((await openGraph(file, 4)).inputs).toEqual([inputOf(shape, 4)]);
  });
});
