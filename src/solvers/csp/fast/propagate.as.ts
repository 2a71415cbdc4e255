// Passes each change of a domain on, until nothing more changes or a constraint fails.
//
// The cheapest work goes first: the rivals and arcs of a variable that has changed, and then the propagators that are due,
// lowest level first. A propagator's own changes do not wake it, so once its variables are all fixed, by whatever means,
// it must have failed unless its constraint holds.
// @inline all
import { reviseArc } from './arc.as';
import { bitOf, has, keep, Variable, variables } from './variable.as';

/** The kinds of change, weakest first. */
export const VALUE_LOST = 1;
export const BOUND_MOVED = 2;
export const FIXED = 3;
export const NEVER = 4;

/** The level of a propagator that calls JavaScript, and of one that takes about so many steps. */
export const CALLING = 31;
export function levelOf(steps: i32): u16 {
  return <u16>(32 - clz(steps));
}

/** The first and the last propagator that is due at each of 32 levels. A bit of `levelsDue` says that there is one. */
const FIRST = memory.data(4 * 32);
const LAST = memory.data(4 * 32);
let levelsDue = 0;
/** A ring of the variables that have changed. */
let changed = new StaticArray<Variable>(0);
let head = 0;
let tail = 0;
/** Room for the rivals that still have a value, which are found first since that takes no branch. */
let rivalsHit = new StaticArray<i32>(0);
let running: Propagator | null = null;
let propagators: Array<Propagator> = [];

/** Prunes for one constraint. */
export abstract class Propagator {
  // The trail saves these four together. `wokenBy` is the weakest change that makes it due. Each kind of propagator has
  // its own use for `count` and `amount`.
  wokenBy: u16;
  level: u16;
  count: i32 = 0;
  amount: i64 = 0;

  isQueued: bool = false;
  next: Propagator | null = null;
  scope: StaticArray<Variable>;

  constructor(scope: StaticArray<Variable>, wokenBy: i32, level: i32) {
    this.wokenBy = <u16>wokenBy;
    this.scope = scope;
    this.level = <u16>level;
    propagators.push(this);
    for (let at = 0; at < scope.length; at++) {
      const variable = scope[at];
      variable.watchers.push(this);
      variable.weight += 1;
    }
  }

  /** Returns false if the constraint can no longer hold. */
  abstract prune(): bool;
}

export function startPropagation(): void {
  levelsDue = head = tail = 0;
  running = null;
  propagators = [];
}

export function isSettled(): bool {
  return head === tail;
}

/** Once all constraints are added. */
export function wakeAll(): void {
  let most = 0;
  for (let at = 0; at < variables.length; at++) most = max(most, variables[at].rivals.length);
  rivalsHit = new StaticArray<i32>(most);
  changed = new StaticArray<Variable>(1 << (32 - clz(variables.length)));
  for (let at = 0; at < variables.length; at++) announce(variables[at], variables[at].size === 1 ? FIXED : VALUE_LOST);
  wake(propagators, FIXED, null);
}

export function announce(variable: Variable, change: i32): void {
  if (variable.change === 0) {
    changed[tail] = variable;
    tail = (tail + 1) & (changed.length - 1);
    variable.changedBy = running;
  } else if (variable.changedBy !== running) variable.changedBy = null;
  variable.change = max(variable.change, change);
}

function wake(watchers: Array<Propagator>, change: i32, besides: Propagator | null): void {
  for (let at = 0, end = watchers.length; at < end; at++) {
    const propagator = watchers[at];
    if (change < <i32>propagator.wokenBy || propagator.isQueued || propagator === besides) continue;
    propagator.isQueued = true;
    const level = <i32>propagator.level;
    propagator.next = null;
    if (levelsDue & (1 << level)) load<Propagator>(LAST + 4 * level).next = propagator;
    else store<Propagator>(FIRST + 4 * level, propagator);
    store<Propagator>(LAST + 4 * level, propagator);
    levelsDue |= 1 << level;
  }
}

function nextChanged(): Variable {
  const variable = changed[head];
  head = (head + 1) & (changed.length - 1);
  return variable;
}

function nextDue(): Propagator {
  const level = ctz(levelsDue);
  const propagator = load<Propagator>(FIRST + 4 * level);
  store<Propagator | null>(FIRST + 4 * level, propagator.next);
  levelsDue ^= (<i32>!propagator.next) << level;
  propagator.isQueued = false;
  return propagator;
}

function blamePair(one: Variable, other: Variable): bool {
  one.weight += 1;
  other.weight += 1;
  return false;
}

function passOn(variable: Variable): bool {
  const change = variable.change;
  const cause = variable.changedBy;
  variable.change = 0;
  if (change === FIXED) {
    const rivals = variable.rivals;
    const position = variable.low;
    const hits = rivalsHit;
    let count = 0;
    for (let at = 0, end = rivals.length; at < end; at += 2) {
      hits[count] = at;
      count += <i32>has(changetype<Variable>(rivals[at]), position + rivals[at + 1]);
    }
    for (let hit = 0; hit < count; hit++) {
      const rival = changetype<Variable>(rivals[hits[hit]]);
      const taken = position + rivals[hits[hit] + 1];
      if (!keep(rival, taken >> 6, ~bitOf(taken))) return blamePair(variable, rival);
    }
  }
  const arcs = variable.arcs;
  for (let at = 0, end = arcs.length; at < end; at++) {
    if (!reviseArc(arcs[at], variable)) return blamePair(variable, arcs[at].target);
  }
  wake(variable.watchers, change, cause);
  return true;
}

function run(propagator: Propagator): bool {
  running = propagator;
  const holds = propagator.prune();
  running = null;
  if (holds) return true;
  const scope = propagator.scope;
  for (let at = 0; at < scope.length; at++) scope[at].weight += 2 / <f32>scope.length;
  return false;
}

/** Returns false at a dead end. Either way, it leaves the queues empty. */
export function reachesFixpoint(): bool {
  for (let holds = true; holds; ) {
    if (head !== tail) holds = passOn(nextChanged());
    else if (levelsDue !== 0) holds = run(nextDue());
    else return true;
  }
  while (head !== tail) nextChanged().change = 0;
  while (levelsDue !== 0) nextDue();
  return false;
}
