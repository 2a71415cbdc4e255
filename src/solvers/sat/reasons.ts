// A clause as the reason for a step. One of the formula's has its number, from 1, and one that was learned has none.
import type { Reason } from '../../core/solver.js';
import { positive, variableOf } from './trail.js';

export function forcedBy(clause: Int32Array, number: number | undefined, forced: number): Reason {
  const causes = clause.filter((literal) => literal !== forced).map(variableOf);
  return { text: `By ${number ? `clause ${number}` : 'a learned clause'}: ${written(clause)}`, causes };
}

export function conflictOf(clause: Int32Array, number: number | undefined): string {
  return `${number ? `Clause ${number}` : 'A learned clause'} is false: ${written(clause)}`;
}

export function learned(clause: number[]): string {
  return `It learns the clause ${written(Int32Array.from(clause))}`;
}

/** In the order of the variables, since watching shuffles the literals. */
function written(clause: Int32Array): string {
  const words = Array.from(clause.toSorted(), (literal) => {
    const variable = variableOf(literal);
    return `${literal === positive(variable) ? '' : '¬'}x${variable + 1}`;
  });
  return words.join(' ∨ ') || 'it is empty';
}
