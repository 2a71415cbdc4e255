// How much a run holds.

export const MAX_INSTANCES = 1_000_000;

/** Of all the one-line forms together: a million of 256 characters. */
export const MAX_CHARACTERS = 256_000_000;

export function charactersIn(instances: { input: string }[]): number {
  return instances.reduce((sum, { input }) => sum + input.length, 0);
}
