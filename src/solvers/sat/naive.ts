import type { Answer, Probe, SolverOf } from '../../core/solver.js';
import { Solutions } from '../solutions.js';
import type { Formula } from './formula.js';
import { ScannedClauses } from './scanned-clauses.js';
import { NONE, positive, Trail } from './trail.js';

function search(formula: Formula, found: Solutions, probe: Probe): Answer['stats'] {
  const trail = new Trail(formula.variables, probe);
  const clauses = new ScannedClauses(formula, trail);
  for (;;) {
    if (clauses.findFalse() === NONE) {
      const variable = trail.lowestUnset();
      if (variable !== NONE) trail.decide(positive(variable));
      else if (found.add(trail.values) || !trail.flip()) break;
    } else if (!trail.flip()) break;
  }
  return { conflicts: trail.conflicts };
}

const solver: SolverOf<Formula, Formula, Answer> = {
  name: 'naive',
  problem: 'sat',
  idea: 'Takes the lowest unassigned variable, true first, and goes back when a clause has only false literals.',
  solve(formula, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    const stats = search(formula, found, probe);
    return { ...found.answer(), stats };
  },
};

export default solver;
