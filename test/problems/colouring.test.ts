import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { enoughColours, formatGraph, parseGraph } from '../../src/problems/colouring/graph.js';
import { complete, cycle, inputOf, mycielski, petersen } from '../../src/problems/colouring/sets.js';
import boolean from '../../src/solvers/colouring/boolean.js';
import dsatur from '../../src/solvers/colouring/dsatur.js';
import { problems } from '../bundled.js';
import { audit } from '../solvers/audit.js';

const { colouring } = problems;

const PATH = colouring.parse('2 3 1-2 2-3');

test('neighbours are listed once each, in ascending order', () => {
  const graph = colouring.parse('3 4  3-1 2-3\t1-3');
  expect(graph).toEqual({ colours: 3, neighbours: [[2], [2], [0, 1], []] });
  expect(formatGraph(graph)).toBe('3 4 1-3 2-3');
});

test.each([
  ['1-2', 'its colours, its vertices and its edges'],
  ['0 2', 'colours must be from 1 to 255'],
  ['2 100001', 'vertices must be from 1 to 100,000'],
  ['2 2 1-3', '1-3 is out of range'],
  ['2 2 0-1', '0-1 is out of range'],
  ['2 2 2-2', 'joins a vertex to itself'],
  ['2 3 1-2-3', '"1-2-3" is not an edge'],
])('%s is refused', (line, message) => {
  expect(() => colouring.parse(line)).toThrow(message);
});

test.each([
  [[1, 2, 1], undefined],
  [[1, 2], 'it colours 2 vertices, not 3'],
  [[1, 2, 2], 'the neighbours 2 and 3 both have colour 2'],
  [[1, 2, 3], 'vertex 3 has the colour 3, not a number from 1 to 2'],
  [[0, 1, 2], 'vertex 1 has the colour 0, not a number from 1 to 2'],
  [[1, '2', 1], 'vertex 2 has the colour "2", not a number from 1 to 2'],
])('the verdict on %j', (solution, verdict) => {
  expect(colouring.verify(PATH, solution)).toBe(verdict);
});

test('a symmetry is another graph with as many colourings', () => {
  const input = inputOf(petersen(), 3);
  const symmetric = colouring.symmetry(colouring.parse(input), new Random(1));
  expect(symmetric).not.toBe(input);
  expect(audit(colouring, boolean, symmetric, Infinity).count).toBe(120);
});

test('myciel3 has 12,480 colourings with four colours', () => {
  for (const solver of [boolean, dsatur]) {
    expect(audit(colouring, solver, inputOf(mycielski(3), 4), Infinity).count).toBe(12_480);
  }
});

test('a colouring is drawn as the vertices of each colour', () => {
  expect(colouring.draw(PATH, [2, 1, 2])).toBe('┌ 3 vertices, 2 edges\n│ colour 1: 2\n│ colour 2: 1 3\n└');
});

test('under best, a graph gets a colour for each vertex up to the limit, and is refused if it may need more', () => {
  const enoughFor = (shape) => enoughColours(parseGraph(inputOf(shape, 1)));
  expect([cycle(7), cycle(300), { ...complete(255), vertices: 256 }].map(enoughFor)).toEqual([7, 255, 255]);
  expect(() => enoughFor(complete(256))).toThrow('may need more than the limit of 255 colours');
});
