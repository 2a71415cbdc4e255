import type { Pruned, Role, Scene } from '../../core/view.js';
import type { SearchState } from '../search-state.js';
import type { StepReason } from '../step-window.js';

function prunedOf({ pruned, latestPrunes }: SearchState): Map<number, Pruned> {
  const byVariable = new Map<number, Pruned>();
  for (const [index, { variable, value }] of pruned.entries()) {
    const values = byVariable.get(variable) ?? new Map();
    byVariable.set(variable, values.set(value, values.get(value) ?? index >= pruned.length - latestPrunes));
  }
  return byVariable;
}

/** A search that has backed out of its solutions ends on one of them, `solution`, and not on an empty board. */
export function sceneOf(state: SearchState, reasons: StepReason[] = [], solution?: number[]): Scene {
  const roles = Array.from(state.isAssigned, (isAssigned): Role => (isAssigned ? 'forced' : 'empty'));
  for (const { variable } of state.choices) roles[variable] = 'guess';

  if (solution) {
    const stands = state.values.every((value, variable) => !state.isAssigned[variable] || value === solution[variable]);
    const roleOf = (role: Role, variable: number): Role => {
      if (variable >= solution.length) return 'empty';
      return stands && role !== 'empty' ? role : 'answer';
    };
    return { values: solution, roles: roles.map(roleOf), causes: new Set(), stuck: new Set(), solution };
  }
  const { kind, variable, value } = state;
  const values = state.values.slice();
  const undone = kind === 'backjump' ? state.jumped : kind === 'undo' ? [{ variable, value }] : [];
  for (const guess of undone) {
    values[guess.variable] = guess.value;
    roles[guess.variable] = 'undone';
  }
  for (const culprit of kind === 'conflict' ? state.conflicting : []) {
    if (state.isAssigned[culprit]) roles[culprit] = 'in-conflict';
  }
  const latest = kind === 'place' || kind === 'force' || undone.length > 0 ? variable : undefined;
  const causes = new Set(reasons.flatMap((reason) => reason.causes));
  const stuck = new Set(reasons.flatMap((reason) => reason.stuck ?? []));
  return { values, roles, latest, causes, stuck, pruned: state.prunes > 0 ? prunedOf(state) : undefined };
}
