// A constraint of which only `holds` is known. What that returns is remembered, since a call into JavaScript is slow.
// @inline all
import { CALLING, FIXED, Propagator } from './propagate.as';
import { lookUp, lookUpWord, passing, Rule, trial } from './rule.as';
import { keep, Variable, variablesOf } from './variable.as';

/** One way of a constraint on two narrow variables: what the target may be, for each position of its source. */
export class Arc {
  constructor(
    readonly target: Variable,
    readonly rule: i32,
    /** Two words for each position of the source: the target's positions that were tested, and those that passed. */
    readonly answers: StaticArray<u64>,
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
    if (untested !== 0) {
      trial[source.number] = position;
      answers[2 * position] |= untested;
      answers[2 * position + 1] |= passing(arc.rule, target, 0, untested);
    }
    lacking &= ~answers[2 * position + 1];
  }
  return keep(target, 0, ~lacking);
}

function addArc(source: Variable, target: Variable, rule: i32): void {
  source.arcs.push(new Arc(target, rule, new StaticArray<u64>(2 * source.span)));
  source.weight += 1;
}

/** Waits until one variable is open, and then tests each of its positions. */
class ForwardCheck extends Propagator {
  rule: Rule;

  constructor(scope: StaticArray<Variable>, rule: i32) {
    super(scope, FIXED, CALLING);
    this.rule = new Rule(rule, scope);
  }

  prune(): bool {
    const scope = this.scope;
    const rule = this.rule;
    let open: Variable | null = null;
    for (let at = 0; at < scope.length; at++) {
      const variable = scope[at];
      trial[variable.number] = variable.low;
      if (variable.size === 1) continue;
      if (open) return true;
      open = variable;
    }
    if (!open) return lookUp(rule) !== 0;
    for (let index = open.low >> 6; index <= open.high >> 6; index++) {
      if (!keep(open, index, lookUpWord(rule, open, index))) return false;
    }
    return true;
  }
}

export function addOpaque(numbers: StaticArray<f64>, rule: i32): void {
  const scope = variablesOf(numbers);
  if (scope.length === 2 && max(scope[0].span, scope[1].span) <= 64) {
    addArc(scope[0], scope[1], rule);
    addArc(scope[1], scope[0], rule);
  } else new ForwardCheck(scope, rule);
}
