import type { Answer, Probe, SolverOf } from '../../core/solver.js';
import { Solutions } from '../solutions.js';
import { Activities } from './activities.js';
import { ConflictAnalysis } from './conflict-analysis.js';
import type { Formula } from './formula.js';
import { NONE, Trail } from './trail.js';
import { WatchedClauses } from './watched-clauses.js';

function search(formula: Formula, found: Solutions, probe: Probe): Answer['stats'] {
  const activities = new Activities(formula.variables);
  const trail = new Trail(formula.variables, probe, (literal) => activities.release(literal));
  const clauses = new WatchedClauses(formula, trail);
  const analysis = new ConflictAnalysis(clauses, trail);
  for (;;) {
    const conflict = clauses.propagate();
    if (conflict === NONE) {
      const literal = activities.nextLiteral(trail.values);
      if (literal !== NONE) trail.decide(literal);
      else if (found.add(trail.values) || !trail.flip()) break;
    } else if (trail.level > trail.floor) {
      const lesson = analysis.lessonOf(conflict);
      activities.bump(lesson.involved);
      trail.backTo(lesson.level);
      clauses.learn(lesson);
    } else if (!trail.flip()) break;
  }
  return { conflicts: trail.conflicts };
}

const solver: SolverOf<Formula, Formula, Answer> = {
  name: 'activity',
  problem: 'sat',
  idea: 'Branches on the variables of recent conflicts (VSIDS), and gives each the value that it last had.',
  parent: 'learning',
  solve(formula, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    const stats = search(formula, found, probe);
    return { ...found.answer(), stats };
  },
};

export default solver;
