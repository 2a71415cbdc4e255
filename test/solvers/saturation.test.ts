import { expect, test } from 'vitest';
import { silentProbe } from '../../src/core/probes.js';
import { Random } from '../../src/core/random.js';
import { graphOf } from '../../src/problems/colouring/graph.js';
import { randomGraph } from '../../src/problems/colouring/sets.js';
import { BLANK, NONE } from '../../src/solvers/colouring/painting.js';
import { Saturation } from '../../src/solvers/colouring/saturation.js';
import { Tournament } from '../../src/solvers/colouring/tournament.js';

test.each([1, 128, 129, 1000, 20_000])('the winner of %i changing scores is the first of the highest', (length) => {
  const random = new Random(length);
  const scores = Int32Array.from({ length }, () => random.below(5) - 4);
  const tournament = new Tournament(scores);
  for (let step = 0; step < 300; step++) {
    const winner = tournament.winner();
    expect(winner).toBe(scores.indexOf(scores.reduce((one, other) => Math.max(one, other))));
    for (const index of [winner, random.below(length), random.below(length)]) {
      scores[index] = random.below(9) - 4;
      tournament.noteChanges(index);
    }
  }
});

test('after one change, a tournament reads few of its scores again', () => {
  let reads = 0;
  const scores = new Int32Array(100_000);
  const watched = new Proxy(scores, {
    get(target, key) {
      reads++;
      return target[key];
    },
  });
  const tournament = new Tournament(watched);
  tournament.winner();
  [scores[54_321], reads] = [1, 0];
  tournament.noteChanges(54_321);
  expect(tournament.winner()).toBe(54_321);
  expect(reads).toBeLessThan(1000);
});

test("the next vertex follows Brélaz's rule, as a graph of several groups is painted and erased", () => {
  const random = new Random(1);
  const graph = graphOf(5, 600, randomGraph(600, 1200, random).edges.flat());
  const painting = new Saturation(graph);
  const { colourOf } = painting;
  const rankOf = (vertex: number) => {
    const around = graph.neighbours[vertex].map((other) => colourOf[other]);
    const painted = around.filter((colour) => colour !== BLANK);
    return colourOf[vertex] === BLANK ? 1000 * new Set(painted).size + around.length - painted.length : -1;
  };
  for (const stack: number[] = []; stack.length < 600; ) {
    const ranks = graph.neighbours.map((_, vertex) => rankOf(vertex));
    const vertex = painting.mostSaturated(silentProbe);
    expect(vertex).toBe(ranks.indexOf(Math.max(...ranks)));
    if (stack.length > 0 && random.below(3) === 0) {
      painting.erase(stack.pop() as number);
    } else {
      painting.paint(vertex, 1 + random.below(5));
      stack.push(vertex);
    }
  }
  expect(painting.mostSaturated(silentProbe)).toBe(NONE);
});
