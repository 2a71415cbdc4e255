import type { ConstraintSolver } from '../../core/constraints.js';
import { ConflictSets } from './conflict-sets.js';
import { type Found, searching } from './found.js';
import { LookBack } from './look-back.js';

const ENOUGH = -2;

/** Returns the variable that is to try its next value, NONE if no earlier one can help, or ENOUGH. */
function search(network: LookBack, variable: number, conflicts: ConflictSets, found: Found): number {
  conflicts.clear(variable);
  const isSolved = variable === network.size;
  if (isSolved && found.add(network.values)) return ENOUGH;
  if (isSolved || found.isCut()) {
    // A change to any variable may lead to another solution, or a cheaper one, so none may be jumped over.
    conflicts.blameAll(variable);
    return conflicts.passOn(variable);
  }

  for (const value of network.domains[variable]) {
    const broken = network.firstBroken(variable, value);
    if (broken) {
      conflicts.blame(variable, broken.scope);
      continue;
    }
    network.place(variable, value);
    const culprit = search(network, variable + 1, conflicts, found);
    if (culprit === ENOUGH) return ENOUGH;
    network.undo(variable);
    if (culprit < variable) return culprit;
  }
  if (network.probe.wantsReasons) network.probe.because({ stuck: variable, causes: conflicts.culpritsOf(variable) });
  const culprit = conflicts.passOn(variable);
  // With no culprit the search is over, and every placement is taken back.
  if (variable > 0) network.probe.backjump(Math.max(culprit, 0));
  return culprit;
}

const solver: ConstraintSolver = {
  name: 'csp-backjump',
  idea: 'At a dead end, jumps back to the latest variable that is to blame for it.',
  parent: 'csp',
  ...searching(LookBack, (network, found) => {
    if (network.mayBeSolvable()) search(network, 0, new ConflictSets(network.size + 1), found);
  }),
};

export default solver;
