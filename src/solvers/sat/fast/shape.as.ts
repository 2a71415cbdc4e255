// Tells a formula that was drawn at random from one that encodes something. A wrong guess costs time, never the answer.
import { clauses, literals, starts, variables } from './formula.as';

/** Below this size any method is quick, and the statistics say little. */
const MIN_VARIABLES = 15;

/** The size that all clauses have, or 0. */
function commonWidth(): i32 {
  const width = clauses > 0 ? starts[1] : 0;
  for (let clause = 1; clause <= clauses; clause++) if (starts[clause] !== clause * width) return 0;
  return width;
}

/** How many clauses have the same two lowest variables as an earlier one. Gates and parity constraints have many. */
function countRepeats(width: i32): i32 {
  const bits = 33 - clz(clauses);
  const table = new StaticArray<u64>(1 << bits);
  let repeats = 0;
  for (let start = 0; start < literals.length; start += width) {
    let lowest = variables;
    let second = variables;
    for (let at = start; at < start + width; at++) {
      second = min(second, max(lowest, literals[at] >> 1));
      lowest = min(lowest, literals[at] >> 1);
    }
    const pair = ((<u64>lowest) << 32) | second;
    let slot = <i32>(<u32>((lowest * 0x2545f491 + second) * 0x61c88647) >> (32 - bits));
    while (table[slot] && table[slot] !== pair) slot = (slot + 1) & ((1 << bits) - 1);
    repeats += <i32>(table[slot] === pair);
    table[slot] = pair;
  }
  return repeats;
}

/** The width of the clauses if the formula looks random, and otherwise 0. */
export function randomWidth(): i32 {
  const width = commonWidth();
  if (width < 3 || variables < MIN_VARIABLES || clauses < 2 * variables) return 0;
  // The chance that two random clauses have the same two lowest variables.
  const chance = (<f64>width * width * (width - 1)) / (2 * width - 3) / 2 / variables / variables;
  const expected = (chance * clauses * clauses) / 2;
  return <f64>countRepeats(width) < 1.5 * expected + 4 * sqrt(expected) + 0.02 * clauses ? width : 0;
}
