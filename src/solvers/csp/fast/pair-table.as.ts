// A table on two variables, unless both are narrow. Each position needs a support among those that the other has left.
// @inline all
import { addArcs } from './arc.as';
import { levelOf, Propagator, VALUE_LOST } from './propagate.as';
import { Supports, supportsOf, wordIn } from './supports.as';
import { keep, NONE, Variable, variablesOf, wordOf } from './variable.as';

class PairTable extends Propagator {
  supports: StaticArray<StaticArray<Supports>>;

  constructor(scope: StaticArray<Variable>, cells: StaticArray<i32>) {
    super(scope, VALUE_LOST, levelOf(scope[0].size + scope[1].size));
    this.supports = supportsOf(scope, cells);
  }

  prune(): bool {
    const scope = this.scope;
    return filter(scope[0], this.supports[0], scope[1]) && filter(scope[1], this.supports[1], scope[0]);
  }
}

function filter(variable: Variable, all: StaticArray<Supports>, other: Variable): bool {
  for (let index = variable.low >> 6; index <= variable.high >> 6; index++) {
    let lacking: u64 = 0;
    for (let bits = wordOf(variable, index); bits !== 0; bits &= bits - 1) {
      const supports = all[64 * index + <i32>ctz(bits)];
      if ((wordIn(supports, supports.residue) & wordOf(other, supports.residue)) !== 0) continue;
      const last = min(supports.last, other.high >> 6);
      let at = max(supports.first, other.low >> 6);
      while (at <= last && (load<u64>(supports.words + 8 * at) & wordOf(other, at)) === 0) at++;
      if (at <= last) supports.residue = at;
      else lacking |= bits & (0 - bits);
    }
    if (!keep(variable, index, ~lacking)) return false;
  }
  return true;
}

export function addPairTable(numbers: StaticArray<f64>, cells: StaticArray<i32>): void {
  const scope = variablesOf(numbers);
  if (max(scope[0].span, scope[1].span) <= 64) addArcs(scope, NONE, cells);
  else new PairTable(scope, cells);
}
