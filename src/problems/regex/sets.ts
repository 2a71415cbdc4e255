import type { ProblemDefinition } from '../../core/definition.js';
import type { NamedSet } from '../../core/instance-set.js';

/** The largest sizes take `naive` a few hundred thousand nodes at most, so that a default run is short. */
const EXPONENTIAL_SIZES = [6, 8, 10, 12, 14];
const QUADRATIC_SIZES = [25, 50, 100, 200, 400];

function family(
  description: string,
  sizes: number[],
  count: 0 | 1,
  input: (n: number) => string,
): Omit<NamedSet, 'name'> {
  return { description, sizes, length: sizes.length, make: ({ n }) => [{ input: input(n), count }] };
}

export const sets: ProblemDefinition['sets'] = {
  'nested-plus': family('/(a+)+b/ on n letters', EXPONENTIAL_SIZES, 0, (n) => `/(a+)+b/ "${'a'.repeat(n)}"`),
  'optional-letters': family(
    'a? n times, then a n times, on n letters',
    EXPONENTIAL_SIZES,
    1,
    (n) => `/${'a?'.repeat(n)}${'a'.repeat(n)}/ "${'a'.repeat(n)}"`,
  ),
  'trailing-spaces': family('/\\s+$/ on n spaces, then y', QUADRATIC_SIZES, 0, (n) => `/\\s+$/ "${' '.repeat(n)}y"`),
  'dot-stars': family('/.*.*=.*/ on x=, then n letters', QUADRATIC_SIZES, 1, (n) => `/.*.*=.*/ "x=${'x'.repeat(n)}"`),
};
