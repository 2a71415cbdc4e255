import type { Answer, Probe, SolverOf } from '../../core/solver.js';
import { Solutions } from '../solutions.js';
import type { Formula } from './formula.js';
import { NONE, positive, Trail } from './trail.js';
import { WatchedClauses } from './watched-clauses.js';

function search(formula: Formula, found: Solutions, probe: Probe): Answer['stats'] {
  const trail = new Trail(formula.variables, probe);
  const clauses = new WatchedClauses(formula, trail);
  for (;;) {
    if (clauses.propagate() === NONE) {
      const variable = trail.lowestUnset();
      if (variable !== NONE) trail.decide(positive(variable));
      else if (found.add(trail.values) || !trail.flip()) break;
    } else if (!trail.flip()) break;
  }
  return { conflicts: trail.conflicts };
}

const solver: SolverOf<Formula, Formula, Answer> = {
  name: 'watched',
  problem: 'sat',
  idea: 'Looks at a clause only when one of its two watched literals becomes false: the same tree, with cheaper nodes.',
  parent: 'units',
  solve(formula, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    const stats = search(formula, found, probe);
    return { ...found.answer(), stats };
  },
};

export default solver;
