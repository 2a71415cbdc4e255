// Which literal the learning search decides next: the variable most active in recent conflicts, with its last sign.
//
// `queue` is a binary heap with the most active variable at index 1. It holds every open variable that has not been
// eliminated, and some assigned ones. `places` has each variable's index in it, or 0.
// @inline all
import { variables } from '../formula.as';
import { assigned, level, levelStarts, trail, unassignAbove, values } from './trail.as';

export const NO_LITERAL = -1;
const MAX_ACTIVITY = 1e100;

let activities = new StaticArray<f64>(0);
/** What a conflict adds to an activity. It grows, which comes to the same as letting all activities decay. */
let increment: f64 = 0;
let queue = new StaticArray<i32>(0);
let queued = 0;
let places = new StaticArray<i32>(0);
/** Each variable's last sign, as the low bit of a literal. */
let signs = new StaticArray<u8>(0);
/** Its sign on the longest trail without a conflict, and that trail's length. */
let targets = new StaticArray<u8>(0);
let targetLength = 0;
export let isEliminated = new StaticArray<bool>(0);

export function startOrder(): void {
  activities = new StaticArray<f64>(variables);
  increment = 1;
  queue = new StaticArray<i32>(variables + 2);
  queued = variables;
  places = new StaticArray<i32>(variables);
  for (let variable = 0; variable < variables; variable++) put(variable, variable + 1);
  signs = new StaticArray<u8>(variables).fill(1);
  targets = new StaticArray<u8>(variables).fill(1);
  targetLength = 0;
  isEliminated = new StaticArray<bool>(variables);
}

function put(variable: i32, place: i32): void {
  queue[place] = variable;
  places[variable] = place;
}

function siftUp(variable: i32, from: i32): void {
  const activity = activities[variable];
  let place = from;
  for (; place > 1 && activities[queue[place >> 1]] < activity; place >>= 1) put(queue[place >> 1], place);
  put(variable, place);
}

function dropTop(): void {
  const top = queue[1];
  const last = queue[queued--];
  const activity = activities[last];
  let place = 1;
  for (let child = 2; child <= queued; child = 2 * place) {
    // Just past the end still stands `last`, which stops the loop if it is chosen.
    child += <i32>(activities[queue[child + 1]] > activities[queue[child]]);
    if (activities[queue[child]] <= activity) break;
    put(queue[child], place);
    place = child;
  }
  put(last, place);
  places[top] = 0;
}

export function bump(variable: i32): void {
  activities[variable] += increment;
  if (places[variable]) siftUp(variable, places[variable]);
}

export function decay(factor: f64): void {
  increment /= factor;
  if (increment < MAX_ACTIVITY) return;
  for (let variable = 0; variable < variables; variable++) activities[variable] /= MAX_ACTIVITY;
  increment /= MAX_ACTIVITY;
}

/** Brings the most active open variable to the top of the queue. Returns whether there is one. */
function findOpen(): bool {
  if (assigned === variables) return false;
  while (queued > 0 && (values[2 * queue[1]] || isEliminated[queue[1]])) dropTop();
  return queued > 0;
}

/** NO_LITERAL if no variable is open. */
export function nextDecision(followsTarget: bool): i32 {
  if (!findOpen()) return NO_LITERAL;
  const variable = queue[1];
  return 2 * variable + (followsTarget ? targets[variable] : signs[variable]);
}

/** A restart would only decide again on the variables that are more active than any open one, so their levels stay. */
export function lastLevelToRepeat(floor: i32): i32 {
  if (!findOpen()) return level;
  let last = floor;
  while (last < level && activities[trail[levelStarts[last + 1]] >> 1] > activities[queue[1]]) last++;
  return last;
}

export function backjump(target: i32): void {
  if (target >= level) return;
  for (let at = levelStarts[target + 1]; at < assigned; at++) {
    const variable = trail[at] >> 1;
    signs[variable] = <u8>(trail[at] & 1);
    if (!places[variable]) siftUp(variable, ++queued);
  }
  unassignAbove(target);
}

/** Called at a conflict, when the levels below the current one are free of conflict. */
export function updateTarget(): void {
  const length = levelStarts[level];
  if (length <= targetLength) return;
  targetLength = length;
  for (let at = 0; at < length; at++) targets[trail[at] >> 1] = <u8>(trail[at] & 1);
}

export function resetTarget(): void {
  targetLength = 0;
}

export function activityOf(variable: i32): f64 {
  return activities[variable];
}
