// What the solver `csp-fast` calls. Read variable.as.ts first, and then propagate.as.ts and search.as.ts.
//
// All memory comes from one growing block, and nothing is freed until the next model frees it all. So a file with variables
// of its own has a `start` function that sets them all.
import { startCosts } from './costs.as';
import { startPropagation } from './propagate.as';
import { startRules } from './rule.as';
import { startTrail } from './trail.as';
import { startVariables } from './variable.as';

export { addCost, lowerCeiling } from './costs.as';
export { addGroup, addRivals } from './different.as';
export { addOpaque } from './opaque.as';
export { addPairTable } from './pair-table.as';
export { trial } from './rule.as';
export { conflicts, guide, nodes, restarts, searchFor, startSearch } from './search.as';
export { addSum } from './sum.as';
export { addTable } from './table.as';
export { addVariable } from './variable.as';

export function startModel(variableCount: i32): void {
  heap.reset();
  startTrail();
  startVariables(variableCount);
  startRules(variableCount);
  startPropagation();
  startCosts();
}

export function newCells(length: i32): StaticArray<i32> {
  return new StaticArray<i32>(length);
}

/** Room for a list of numbers, which the caller fills in. */
export function newList(length: i32): StaticArray<f64> {
  return new StaticArray<f64>(length);
}
