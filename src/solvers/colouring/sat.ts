import type { Instances, Solver } from '../../define.js';
import { Encoding } from '../sat/encoding.js';

type Graph = Instances['colouring'];

const MOST_CLAUSES = 5_000_000;
/** With more, the colourings that one model stands for could add up to more than a number holds exactly. */
const MOST_COLOURS_COUNTED = 10;
const CLIQUES_TRIED = 200;

/** Grows a clique from each of the vertices of highest degree, always by the next such vertex, and takes the largest. */
function largeClique({ neighbours }: Graph): number[] {
  const byDegree = (vertices: number[]): number[] =>
    vertices.toSorted((one, other) => neighbours[other].length - neighbours[one].length);
  let largest: number[] = [];
  for (const first of byDegree([...neighbours.keys()]).slice(0, CLIQUES_TRIED)) {
    if (neighbours[first].length < largest.length) break;
    const clique = [first];
    for (let candidates = byDegree(neighbours[first]); candidates.length > 0; ) {
      clique.push(candidates[0]);
      const joined = new Set(neighbours[candidates[0]]);
      candidates = candidates.filter((vertex) => joined.has(vertex));
    }
    if (clique.length > largest.length) largest = clique;
  }
  return largest;
}

/** Each vertex takes one colour, and no edge has the same at both ends. The clique takes the first colours, in order. */
function encode({ colours, neighbours }: Graph, clique: number[]): Encoding {
  const encoding = new Encoding();
  const literalsOf = neighbours.map((_, vertex) =>
    Array.from({ length: colours }, (_, index) => encoding.choice(vertex, index + 1)),
  );
  for (const [vertex, literals] of literalsOf.entries()) {
    encoding.exactlyOne(literals);
    for (const other of neighbours[vertex].filter((other) => other > vertex)) {
      for (const [index, literal] of literals.entries()) encoding.notBoth(literal, literalsOf[other][index]);
    }
  }
  for (const [index, vertex] of clique.entries()) encoding.atLeastOne([literalsOf[vertex][index]]);
  return encoding;
}

const solver: Solver<'colouring'> = {
  name: 'sat',
  problem: 'colouring',
  idea: 'Fixes the colours of one clique, and writes the rest as clauses for a SAT solver that learns from its conflicts.',
  counters: ['nodes'],
  supports({ colours, neighbours }, maxSolutions) {
    const clauses = neighbours.reduce((sum, others) => sum + (colours * (colours + others.length)) / 2, 0);
    return clauses <= MOST_CLAUSES && (maxSolutions < Infinity || colours <= MOST_COLOURS_COUNTED);
  },
  solve(graph, maxSolutions) {
    const clique = largeClique(graph).slice(0, graph.colours);
    // Colours are interchangeable, so each way to colour the clique leaves as many ways to colour the rest.
    const ways = clique.reduce((product, _, taken) => product * (graph.colours - taken), 1);
    const models = maxSolutions <= ways ? 1 : maxSolutions;
    const answer = encode(graph, clique).solve(models, new Uint8Array(graph.neighbours.length));
    return { ...answer, count: answer.count && Math.min(answer.count * ways, maxSolutions) };
  },
};

export default solver;
