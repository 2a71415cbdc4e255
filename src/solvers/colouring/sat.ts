import type { Optimum, Probe } from '../../core/solver.js';
import type { Instances, Solver } from '../../define.js';
import { Encoding } from '../sat/encoding.js';
import { firstFit } from './first-fit.js';
import { byDegree, largeClique } from './large-clique.js';

type Graph = Instances['colouring'];

const MOST_CLAUSES = 5_000_000;
/** With more, the colourings that one model stands for could add up to more than a number holds exactly. */
const MOST_COLOURS_COUNTED = 10;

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

function isSmallEnough({ colours, neighbours }: Graph): boolean {
  return neighbours.reduce((sum, others) => sum + (colours * (colours + others.length)) / 2, 0) <= MOST_CLAUSES;
}

function greedyColouring({ neighbours }: Graph): ReturnType<typeof firstFit> {
  return firstFit(neighbours, byDegree([...neighbours.keys()], neighbours));
}

/** Asks for one number of colours after another, from the clique's up. The first that is enough is the least. */
function fewestByAsking(graph: Graph, probe: Probe): Optimum {
  const [clique, greedy] = [largeClique(graph), greedyColouring(graph)];
  const start = greedy.used <= graph.colours ? greedy.colourOf : undefined;
  if (start) probe.solution(start);
  let nodes = 0;
  for (let colours = clique.length; colours <= Math.min(graph.colours, greedy.used - 1); colours++) {
    const answer = encode({ ...graph, colours }, clique).solve(1, new Uint8Array(graph.neighbours.length));
    nodes += answer.nodes ?? 0;
    if (answer.solution) return { solution: answer.solution, nodes };
  }
  return { solution: start, nodes };
}

const solver: Solver<'colouring'> = {
  name: 'sat',
  problem: 'colouring',
  idea: 'Fixes the colours of one clique, and writes the rest as clauses for a SAT solver that learns from its conflicts.',
  counters: ['nodes'],
  supports(graph, maxSolutions, goal) {
    if (goal === 'best') return isSmallEnough({ ...graph, colours: greedyColouring(graph).used - 1 });
    return isSmallEnough(graph) && (maxSolutions < Infinity || graph.colours <= MOST_COLOURS_COUNTED);
  },
  solve(graph, maxSolutions) {
    const clique = largeClique(graph).slice(0, graph.colours);
    // Colours are interchangeable, so each way to colour the clique leaves as many ways to colour the rest.
    const ways = clique.reduce((product, _, taken) => product * (graph.colours - taken), 1);
    const models = maxSolutions <= ways ? 1 : maxSolutions;
    const answer = encode(graph, clique).solve(models, new Uint8Array(graph.neighbours.length));
    return { ...answer, count: answer.count && Math.min(answer.count * ways, maxSolutions) };
  },
  optimise: fewestByAsking,
};

export default solver;
