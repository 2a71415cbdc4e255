import type { Answer, Probe, SolverOf } from '../../core/solver.js';
import { Solutions } from '../solutions.js';
import { ConflictAnalysis } from './conflict-analysis.js';
import type { Formula } from './formula.js';
import { NONE, positive, Trail } from './trail.js';
import { WatchedClauses } from './watched-clauses.js';

function search(formula: Formula, found: Solutions, probe: Probe): Answer['stats'] {
  const trail = new Trail(formula.variables, probe);
  const clauses = new WatchedClauses(formula, trail);
  const analysis = new ConflictAnalysis(clauses, trail);
  for (;;) {
    const conflict = clauses.propagate();
    if (conflict === NONE) {
      const variable = trail.lowestUnset();
      if (variable !== NONE) trail.decide(positive(variable));
      else if (found.add(trail.values) || !trail.flip()) break;
    } else if (trail.level > trail.floor) {
      const lesson = analysis.lessonOf(conflict);
      trail.backTo(lesson.level);
      clauses.learn(lesson);
    } else if (!trail.flip()) break;
  }
  return { conflicts: trail.conflicts };
}

const solver: SolverOf<Formula, Formula, Answer> = {
  name: 'learning',
  problem: 'sat',
  idea: 'Learns a clause from each conflict (first UIP), and jumps back to where that clause forces a value.',
  parent: 'watched',
  solve(formula, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    const stats = search(formula, found, probe);
    return { ...found.answer(), stats };
  },
};

export default solver;
