// The answers to the cases of `check`. They come from no solver, but from the plainest search that there is.
import { exactly, type SetInstance } from '../core/instance-set.js';

/** Whether the values so far, of which the last is new, could begin a solution. */
type Fits = (values: number[]) => boolean;

/** A case whose count is found by trying each value of each variable, in order. */
export function countedCase(name: string, input: string, domains: number[][], fits: Fits): SetInstance {
  const values: number[] = [];
  const count = (): number => {
    if (values.length === domains.length) return 1;
    let solutions = 0;
    for (const value of domains[values.length]) {
      values.push(value);
      if (fits(values)) solutions += count();
      values.pop();
    }
    return solutions;
  };
  return { name, input, known: exactly(count()) };
}

/** Both ends are included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** The smallest first, and equals in the order given. */
export function bySize(cases: SetInstance[], sizeOf: (input: string) => number): SetInstance[] {
  return cases.toSorted((one, other) => sizeOf(one.input) - sizeOf(other.input));
}
