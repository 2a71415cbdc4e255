// A fixed piece of work, by which the times of two runs are compared. Stored runs rely on it: it must never change.
import { now } from 'tinybench';

const FULL_ROW = 0x1ff;
const WARM_UP_MS = 15;
const SAMPLES = 7;

let isWarm = false;

/** Counts the ways to place nine pieces that do not attack each other. */
function placements(columns: number, left: number, right: number): number {
  if (columns === FULL_ROW) return 1;
  let count = 0;
  for (let free = FULL_ROW & ~(columns | left | right); free !== 0; free &= free - 1) {
    const square = free & -free;
    count += placements(columns | square, (left | square) << 1, (right | square) >> 1);
  }
  return count;
}

function sampleNs(): number {
  const start = now();
  placements(0, 0, 0);
  return (now() - start) * 1e6;
}

export function timeYardstick(): number {
  for (const start = now(); !isWarm; sampleNs()) isWarm = now() - start > WARM_UP_MS;
  return Array.from({ length: SAMPLES }, sampleNs).sort((a, b) => a - b)[SAMPLES >> 1];
}
