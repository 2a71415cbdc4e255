import type { Constraints, Instances } from '../../define.js';

/** One constraint for each pair of rows: their queens share no column and no diagonal. */
export function constraints({ n }: Instances['queens']): Constraints {
  const rows = Array.from({ length: n }, (_, row) => row);
  const columns = rows.map((row) => row + 1);
  return {
    domains: rows.map(() => columns),
    constraints: rows.flatMap((upper) =>
      rows.slice(upper + 1).map((lower) => ({
        variables: [upper, lower],
        holds: (one: number, other: number) => one !== other && Math.abs(one - other) !== lower - upper,
      })),
    ),
  };
}
