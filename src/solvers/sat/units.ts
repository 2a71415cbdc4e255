import type { Answer, Probe, SolverOf } from '../../core/solver.js';
import { Solutions } from '../solutions.js';
import type { Formula } from './formula.js';
import { ScannedClauses } from './scanned-clauses.js';
import { NONE, positive, Trail } from './trail.js';

function search(formula: Formula, found: Solutions, probe: Probe): Answer['stats'] {
  const trail = new Trail(formula.variables, probe);
  const clauses = new ScannedClauses(formula, trail);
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
  name: 'units',
  problem: 'sat',
  idea: 'Unit propagation: a clause with one literal left forces it. It scans all the clauses to find them.',
  parent: 'naive',
  solve(formula, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    const stats = search(formula, found, probe);
    return { ...found.answer(), stats };
  },
};

export default solver;
