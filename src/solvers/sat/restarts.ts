import type { Answer, Probe, SolverOf } from '../../core/solver.js';
import { Solutions } from '../solutions.js';
import { Activities } from './activities.js';
import { ConflictAnalysis } from './conflict-analysis.js';
import type { Formula } from './formula.js';
import { Schedule } from './schedule.js';
import { NONE, Trail } from './trail.js';
import { WatchedClauses } from './watched-clauses.js';

function search(formula: Formula, found: Solutions, probe: Probe): Answer['stats'] {
  const activities = new Activities(formula.variables);
  const trail = new Trail(formula.variables, probe, (literal) => activities.release(literal));
  const clauses = new WatchedClauses(formula, trail);
  const analysis = new ConflictAnalysis(clauses, trail);
  const schedule = new Schedule();
  for (;;) {
    const conflict = clauses.propagate();
    if (conflict === NONE) {
      if (schedule.takeRestart(trail.conflicts)) {
        if (probe.wantsReasons) probe.because('It restarts, and keeps what it has learned');
        trail.backTo(trail.floor);
        if (schedule.takeForgetting(trail.conflicts)) clauses.forget();
      }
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
  return { conflicts: trail.conflicts, restarts: schedule.restarts };
}

const solver: SolverOf<Formula, Formula, Answer> = {
  name: 'restarts',
  problem: 'sat',
  idea: 'Now and then starts again with what it has learned, and forgets the less useful half of that.',
  parent: 'activity',
  solve(formula, maxSolutions, probe) {
    const found = new Solutions(maxSolutions, probe);
    const stats = search(formula, found, probe);
    return { ...found.answer(), stats };
  },
};

export default solver;
