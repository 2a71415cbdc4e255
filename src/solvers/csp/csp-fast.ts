import type { ConstraintSolver } from '../../core/constraints.js';
import { Solutions } from '../solutions.js';
import { Cheapest } from './cheapest.js';
import { Team } from './fast/team.js';
import { Rules } from './rules.js';

const solver: ConstraintSolver = {
  name: 'csp-fast',
  idea: 'WebAssembly: domains as bits, a propagator for each kind of constraint, and dom/wdeg with restarts.',
  counters: ['nodes'],
  takesConstraints: true,
  isChecker: true,

  solve({ domains, constraints, names, valueNames }, maxSolutions, probe) {
    const stated = { domains, constraints, names, valueNames };
    const team = new Team(stated, new Rules(stated), maxSolutions === Infinity);
    const found = new Solutions(maxSolutions, probe);
    let solution = team.nextSolution();
    while (solution && !found.add(solution)) solution = team.nextSolution();
    return { ...found.answer(), ...team.counts() };
  },

  optimise(model, probe) {
    const rules = new Rules(model);
    const team = new Team(model, rules, !model.costs);
    const best = new Cheapest(model, rules, probe);
    for (let solution = team.nextSolution(); solution; solution = team.nextSolution()) {
      best.weigh(solution);
      if (model.costs) team.requireCheaperThan(best.cost);
    }
    return { ...best.optimum(), ...team.counts() };
  },
};

export default solver;
