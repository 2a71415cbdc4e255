// How a model's variables become the kernel's, whose values are positions in a set of bits.
import { type Constraint, meaningOf } from '../../../core/constraint-kinds.js';
import type { Constraints } from '../../../core/constraints.js';
import type { Rules } from '../rules.js';

export const NONE = -1;
/** A domain has a position for each integer from its least to its greatest, unless that wastes more words than it has values. */
const WORD_BITS = 64;
/** Variables that are further apart stay apart, so that a chain of offsets is exact. */
const MOST_OFFSET = 2 ** 31;

/** One of the kernel's variables. Its values are those of the first of the model's variables that it stands for. */
export class Scale {
  /** In ascending order, where only they have positions. */
  readonly sparse?: number[];
  readonly least: number;
  readonly span: number;
  private positions?: Map<number, number>;
  private isValue?: Uint8Array;

  /** There is at least one value. */
  constructor(readonly values: number[]) {
    this.least = values.reduce((least, value) => Math.min(least, value));
    this.span = values.reduce((most, value) => Math.max(most, value)) - this.least + 1;
    if (this.span <= WORD_BITS * values.length) return;
    this.sparse = values.toSorted((one, other) => one - other);
    this.span = values.length;
  }

  valueAt(position: number): number {
    return this.sparse ? this.sparse[position] : this.least + position;
  }

  /** NONE for a value that it does not have. */
  positionOf(value: number): number {
    if (this.sparse) {
      this.positions ??= new Map(this.sparse.map((own, position) => [own, position]));
      return this.positions.get(value) ?? NONE;
    }
    if (!this.isValue) {
      this.isValue = new Uint8Array(this.span);
      for (const own of this.values) this.isValue[own - this.least] = 1;
    }
    return this.isValue[value - this.least] ? value - this.least : NONE;
  }
}

export interface Layout {
  scales: Scale[];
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
  for (const [index, constraint] of constraints.entries()) {
    const [first, second] = constraint.variables;
    const distance = distanceIn(constraint);
    if (distance !== undefined) {
      ties[first].push([second, -distance]);
      ties[second].push([first, distance]);
    } else if (isOnOneVariable(constraint)) {
      domains[first] = domains[first].filter((value) => {
        values[first] = value;
        return rules.holds(index, values);
      });
    }
  }

  const layout: Layout = { scales: [], homes: stated.map(() => NONE), offsets: stated.map(() => 0) };
  const { scales, homes, offsets } = layout;
  for (let first = 0; first < domains.length; first++) {
    if (homes[first] !== NONE) continue;
    let shared = domains[first];
    homes[first] = scales.length;
    const merged = [first];
    for (const variable of merged) {
      for (const [other, distance] of ties[variable]) {
        if (homes[other] !== NONE) continue;
        const own = new Set(domains[other]);
        homes[other] = scales.length;
        offsets[other] = offsets[variable] + distance;
        shared = shared.filter((value) => own.has(value + offsets[other]));
        merged.push(other);
      }
    }
    if (shared.length === 0) return undefined;
    scales.push(new Scale(shared));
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
