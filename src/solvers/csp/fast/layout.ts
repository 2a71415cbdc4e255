// How a model's variables become the kernel's, whose values are positions in a set of bits.
import { type Constraint, meaningOf } from '../../../core/constraint-kinds.js';
import type { Constraints } from '../../../core/constraints.js';
import type { Rules } from '../rules.js';
import { NARROW, NONE, Numbering } from './numbering.js';

/** Two variables that must differ are quickest if both keep their gaps, so those may have this many positions. */
const RIVALS_ROOM = 1024;
/** Variables that are further apart stay apart, so that a chain of offsets is exact. */
const MOST_OFFSET = 2 ** 31;

export interface Layout {
  /** For each of the kernel's variables. Its values are those of the first of the model's that it stands for. */
  numberings: Numbering[];
  /** For each of the model's variables, the kernel's, and what to add to the value of that. */
  homes: number[];
  offsets: number[];
}

/**
 * Applies the constraints on one variable, and merges the variables that a sum keeps a fixed distance apart. Undefined if
 * that leaves a variable no value.
 */
export function layoutOf({ domains: stated, constraints }: Constraints, rules: Rules): Layout | undefined {
  const domains = stated.slice();
  const values = stated.map(() => 0);
  const ties = stated.map((): [other: number, distance: number][] => []);
  const hasRival = new Uint8Array(stated.length);
  for (const [index, constraint] of constraints.entries()) {
    const [first, second] = constraint.variables;
    const distance = distanceIn(constraint);
    if (distance !== undefined) {
      ties[first].push([second, -distance]);
      ties[second].push([first, distance]);
    } else if (isOnOneVariable(constraint)) {
      domains[first] = domains[first].filter((value) => {
        values[first] = value;
        return rules.holds(constraint, index, values);
      });
    } else if (meaningOf(constraint)?.kind === 'different') hasRival[first] = hasRival[second] = 1;
  }

  const layout: Layout = { numberings: [], homes: stated.map(() => NONE), offsets: stated.map(() => 0) };
  const { numberings, homes, offsets } = layout;
  for (let first = 0; first < domains.length; first++) {
    if (homes[first] !== NONE) continue;
    let shared = domains[first];
    homes[first] = numberings.length;
    const merged = [first];
    for (const variable of merged) {
      for (const [other, distance] of ties[variable]) {
        if (homes[other] !== NONE) continue;
        const own = new Set(domains[other]);
        homes[other] = numberings.length;
        offsets[other] = offsets[variable] + distance;
        shared = shared.filter((value) => own.has(value + offsets[other]));
        merged.push(other);
      }
    }
    if (shared.length === 0) return undefined;
    numberings.push(new Numbering(shared, merged.some((variable) => hasRival[variable]) ? RIVALS_ROOM : NARROW));
  }
  return layout;
}

export function isOnOneVariable({ variables }: Constraint): boolean {
  return variables.length > 0 && variables.every((variable) => variable === variables[0]);
}

/** The first variable less the second, if that is what the constraint states. */
function distanceIn(constraint: Constraint): number | undefined {
  const meaning = meaningOf(constraint);
  if (meaning?.kind !== 'sum' || meaning.weights.length !== 2 || isOnOneVariable(constraint)) return undefined;
  const { weights, least, most } = meaning;
  const isTie = least === most && weights[0] === -weights[1] && least % weights[0] === 0;
  return isTie && Math.abs(least / weights[0]) <= MOST_OFFSET ? least / weights[0] : undefined;
}
