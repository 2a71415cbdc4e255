// The slow ways of variable.as.ts, for a domain of several words. They are apart so that they are not inlined.
import { ALL, keep, Variable, wordOf } from './variable.as';

export function findBounds(variable: Variable): void {
  let index = variable.low >> 6;
  while (wordOf(variable, index) === 0) index++;
  variable.low = 64 * index + <i32>ctz(wordOf(variable, index));
  index = variable.high >> 6;
  while (wordOf(variable, index) === 0) index--;
  variable.high = 64 * index + 63 - <i32>clz(wordOf(variable, index));
}

export function confineWide(variable: Variable, low: i32, high: i32): bool {
  while (variable.low < low) {
    const index = variable.low >> 6;
    if (!keep(variable, index, index < low >> 6 ? 0 : ALL << low)) return false;
  }
  while (variable.high > high) {
    const index = variable.high >> 6;
    if (!keep(variable, index, index > high >> 6 ? 0 : ALL >>> (63 - (high & 63)))) return false;
  }
  return true;
}
