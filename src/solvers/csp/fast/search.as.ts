// Depth-first search, with a stack of its own. A decision fixes a variable. When that branch is done, the variable loses
// the position and the search chooses anew.
//
// A search is steady, or it is a _scout_, which tries positions at random and often starts again from the root.
// @inline all
import { applyBound, ceiling } from './costs.as';
import { isSettled, reachesFixpoint, wakeAll } from './propagate.as';
import { trial } from './rule.as';
import { ENTRY, restore, trailLength, variableAt } from './trail.as';
import { confine, has, NONE, nextOf, remove, Variable, variables } from './variable.as';

const EXHAUSTED = 0;
const SOLVED = 1;
const PAUSED = 2;

/** A scout's first run may meet so many dead ends, and each run this many times those of the one before. */
const FIRST_RUN: f64 = 50;
const GROWTH: f64 = 1.1;

class Decision {
  variable: i32 = 0;
  position: i32 = 0;
  trailLength: usize = 0;
  firstOpen: i32 = 0;
}

export let nodes: f64 = 0;
export let conflicts: f64 = 0;
export let restarts: f64 = 0;

let decisions = new StaticArray<Decision>(0);
let depth = 0;
/** The variables before this one are fixed. */
let firstOpen = 0;
let isAtSolution = false;

let isScout = false;
let runLength: f64 = 0;
let restartAt: f64 = 0;
let seed: u32 = 0;
/** Under `best`, the caller writes the best solution here, and a scout looks for a better one near it. */
export let guide = new StaticArray<i32>(0);

export function startSearch(asScout: bool): void {
  decisions = new StaticArray<Decision>(variables.length);
  for (let at = 0; at < decisions.length; at++) decisions[at] = new Decision();
  nodes = conflicts = restarts = 0;
  depth = firstOpen = 0;
  isAtSolution = false;
  isScout = asScout;
  restartAt = runLength = asScout ? FIRST_RUN : Infinity;
  seed = 2463534242;
  guide = new StaticArray<i32>(variables.length).fill(NONE);
  wakeAll();
}

/** Marsaglia's xorshift. */
function randomBelow(limit: i32): i32 {
  seed ^= seed << 13;
  seed ^= seed >>> 17;
  seed ^= seed << 5;
  return <i32>(seed % <u32>limit);
}

/** Propagates the step that was taken when the trail had this length. */
function survives(before: usize): bool {
  while (reachesFixpoint()) {
    if (!applyBound()) {
      // The bound is a constraint on all variables, so those that this step changed take the blame.
      for (let entry = before; entry < trailLength(); entry += ENTRY) {
        const variable = changetype<Variable | null>(variableAt(entry));
        if (variable) variable.weight += 1;
      }
      return false;
    }
    if (isSettled()) return true;
  }
  return false;
}

/**
 * The open variable with the most weight for its size, or NONE. The steady search takes the size to the fourth power, since
 * small domains matter more where a whole tree is searched.
 */
function chooseVariable(): i32 {
  const all = variables;
  const end = all.length;
  while (firstOpen < end && all[firstOpen].size === 1) firstOpen++;
  let best = NONE;
  let highest = -1;
  for (let at = firstOpen; at < end; at++) {
    const size = <f32>all[at].size;
    const ratio = all[at].weight / (isScout ? size : size * size * (size * size));
    // The bits of floats that are not negative are in the same order as the floats.
    const score = select(reinterpret<i32>(ratio), -1, all[at].size > 1);
    best = select(at, best, score > highest);
    highest = max(highest, score);
  }
  return best;
}

/** The cheapest, and of those the first in the domain's order. */
function choosePosition(variable: Variable): i32 {
  const order = variable.order;
  const price = variable.price;
  let best = variable.low;
  if (has(variable, guide[variable.number])) return guide[variable.number];
  if (isScout) {
    for (let skips = randomBelow(variable.size); skips > 0; skips--) best = nextOf(variable, best);
  } else if (order) {
    while (!has(variable, <i32>order[variable.firstInOrder])) variable.firstInOrder++;
    best = <i32>order[variable.firstInOrder];
  }
  for (let position = variable.low; price && position !== NONE; position = nextOf(variable, position)) {
    if (price.costs[position] < price.costs[best]) best = position;
  }
  return best;
}

function decide(variable: i32): void {
  const decision = decisions[depth++];
  decision.variable = variable;
  decision.position = choosePosition(variables[variable]);
  decision.trailLength = trailLength();
  decision.firstOpen = firstOpen;
  nodes++;
  confine(variables[variable], decision.position, decision.position);
}

function goBackTo(level: i32): void {
  depth = level;
  firstOpen = decisions[level].firstOpen;
  restore(decisions[level].trailLength);
}

/** What was refuted at the root stays so. Each weight shrinks by chance, so that the next run takes another way. */
function restart(): void {
  goBackTo(0);
  restarts++;
  runLength *= GROWTH;
  restartAt = conflicts + runLength;
  for (let at = 0; at < variables.length; at++) variables[at].weight *= 0.5 + <f32>randomBelow(64) / 128;
}

/** Goes on to the next solution, which it leaves in `trial`, or pauses after so many steps. */
export function searchFor(steps: i32): i32 {
  let before = trailLength();
  for (let step = 0; step < steps; step++) {
    if (!isAtSolution && survives(before)) {
      const variable = chooseVariable();
      before = trailLength();
      if (variable !== NONE) {
        decide(variable);
        continue;
      }
      for (let at = 0; at < variables.length; at++) trial[at] = variables[at].low;
      isAtSolution = true;
      return SOLVED;
    }
    if (!isAtSolution) conflicts++;
    // After a restart, only a ceiling would keep it from finding this solution again.
    else if (ceiling === Infinity) restartAt = Infinity;
    isAtSolution = false;
    if (depth === 0) return EXHAUSTED;
    const isRunOver = conflicts >= restartAt;
    if (isRunOver) restart();
    else goBackTo(depth - 1);
    before = trailLength();
    if (!isRunOver) remove(variables[decisions[depth].variable], decisions[depth].position);
  }
  return PAUSED;
}
