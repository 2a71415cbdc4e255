import type { Solver } from '../../define.js';
import dsatur from './dsatur.js';
import { fewestColours } from './fewest-colours.js';
import { largeClique } from './large-clique.js';

const solver: Solver<'colouring'> = {
  name: 'clique',
  problem: 'colouring',
  idea: 'First finds a clique. Its vertices each need a colour of their own, so no colouring has fewer.',
  parent: 'dsatur',
  solve: (graph, maxSolutions, probe) =>
    largeClique(graph).length > graph.colours ? { count: 0 } : dsatur.solve(graph, maxSolutions, probe),
  optimise: (graph, probe) => fewestColours(graph, largeClique(graph).length, probe),
};

export default solver;
