// A constraint on two narrow variables, as an arc each way. It is kept arc consistent, and no pair is tested twice.
// @inline all
import { passing, trial } from './rule.as';
import { ALL, bitOf, keep, Variable } from './variable.as';

export class Arc {
  constructor(
    readonly target: Variable,
    readonly rule: i32,
    /** Two words for each position of the source: the target's positions that were tested, and those that passed. */
    readonly answers: StaticArray<u64>,
    /** Those of the arc the other way. */
    readonly mirror: StaticArray<u64>,
  ) {}
}

/** Keeps the target's positions that go with some position of the source. */
export function reviseArc(arc: Arc, source: Variable): bool {
  const target = arc.target;
  const answers = arc.answers;
  let lacking = target.firstWord;
  for (let left = source.firstWord; left !== 0 && lacking !== 0; left &= left - 1) {
    const position = <i32>ctz(left);
    const untested = lacking & ~answers[2 * position];
    if (untested !== 0) test(arc, source, position, untested);
    lacking &= ~answers[2 * position + 1];
  }
  return keep(target, 0, ~lacking);
}

function test(arc: Arc, source: Variable, position: i32, untested: u64): void {
  trial[source.number] = position;
  const passed = passing(arc.rule, arc.target, 0, untested);
  arc.answers[2 * position] |= untested;
  arc.answers[2 * position + 1] |= passed;
  for (let bits = untested; bits !== 0; bits &= bits - 1) {
    const tested = <i32>ctz(bits);
    arc.mirror[2 * tested] |= bitOf(position);
    arc.mirror[2 * tested + 1] |= ((passed >>> tested) & 1) << position;
  }
}

/** With the cells of a table, every pair counts as tested. */
export function addArcs(scope: StaticArray<Variable>, rule: i32, cells: StaticArray<i32> | null): void {
  const forward = new StaticArray<u64>(2 * scope[0].span);
  const backward = new StaticArray<u64>(2 * scope[1].span);
  for (let side = 0; side < 2; side++) {
    const answers = side === 0 ? forward : backward;
    scope[side].arcs.push(new Arc(scope[1 - side], rule, answers, side === 0 ? backward : forward));
    scope[side].weight += 1;
    if (!cells) continue;
    for (let at = 0; at < answers.length; at += 2) answers[at] = ALL;
    for (let row = 0; row < cells.length; row += 2) answers[2 * cells[row + side] + 1] |= bitOf(cells[row + 1 - side]);
  }
}
