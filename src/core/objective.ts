// Which of two solutions is better, under the goal `best`.

export const DIRECTIONS = ['minimise', 'maximise'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/**
 * The same fractions give another sum in another order, as the legs of a tour do when it is reversed. Where large terms
 * cancel, the error is not small beside the sum.
 */
export const ROUNDING = { absolute: 1e-9, relative: 1e-12 };

export function isSameObjective(one: number, other: number): boolean {
  if (Number.isInteger(one) && Number.isInteger(other)) return one === other;
  return Math.abs(one - other) <= Math.max(ROUNDING.absolute, ROUNDING.relative * Math.abs(one));
}

/** Any solution is better than none. */
export function isBetter(one: number, other: number | undefined, direction: Direction): boolean {
  if (other === undefined) return true;
  return !isSameObjective(one, other) && (direction === 'maximise' ? one > other : one < other);
}

/** With the digits that tell two objectives apart, and none that rounding made. */
export function formatObjective(objective: number): string {
  return String(Number.isInteger(objective) ? objective : Number(Number(objective.toPrecision(13)).toFixed(10)));
}
