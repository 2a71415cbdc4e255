// An allDifferent. Its pairs are rivals, and as a whole it counts the values that its variables have left.
// @inline all
import { Propagator, VALUE_LOST } from './propagate.as';
import { keep, Variable, variables, variablesOf } from './variable.as';

/** A position of the first stands for the same value as that position plus `shift` of the second. */
export function addRivals(first: i32, second: i32, shift: i32): void {
  addRival(variables[first], variables[second], shift);
  addRival(variables[second], variables[first], -shift);
}

function addRival(variable: Variable, rival: Variable, shift: i32): void {
  variable.rivals.push(changetype<i32>(rival));
  variable.rivals.push(shift);
  variable.weight += 0.1;
}

class Group extends Propagator {
  shifts: StaticArray<i32> = new StaticArray<i32>(0);

  prune(): bool {
    const scope = this.scope;
    const shifts = this.shifts;
    const count = scope.length;
    while (true) {
      let once: u64 = 0;
      let twice: u64 = 0;
      let taken: u64 = 0;
      for (let at = 0; at < count; at++) {
        const values = scope[at].firstWord << shifts[at];
        twice |= once & values;
        once |= values;
        taken |= scope[at].size === 1 ? values : 0;
      }
      const spare = <i32>popcnt(once) - count;
      if (spare !== 0) return spare > 0;
      const lone = once & ~twice & ~taken;
      if (lone === 0) return true;
      for (let at = 0; at < count; at++) {
        const own = scope[at].firstWord & (lone >>> shifts[at]);
        if (own !== 0 && !keep(scope[at], 0, own & (0 - own))) return false;
      }
    }
  }
}

export function addGroup(numbers: StaticArray<f64>, shifts: StaticArray<f64>): void {
  const group = new Group(variablesOf(numbers), VALUE_LOST, 8);
  group.shifts = new StaticArray<i32>(shifts.length);
  for (let at = 0; at < shifts.length; at++) group.shifts[at] = <i32>shifts[at];
}
