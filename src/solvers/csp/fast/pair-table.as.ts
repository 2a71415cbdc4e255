// A table on two variables, unless both are narrow. Each position needs a support among those that the other has left.
// @inline all
import { addArcs } from './arc.as';
import { levelOf, Propagator, VALUE_LOST } from './propagate.as';
import { addSupports, keepSupported, Supports } from './supports.as';
import { addressOf, isNarrow, keep, NONE, nextOf, Variable, variablesOf, wordsFor } from './variable.as';

/** If one variable has this many times fewer positions than the other, it is quicker to unite their supports. */
const FAR_FEWER = 4;

class PairTable extends Propagator {
  supports: StaticArray<Supports>;
  union: StaticArray<u64>;

  constructor(scope: StaticArray<Variable>, cells: StaticArray<i32>) {
    super(scope, VALUE_LOST, levelOf(scope[0].size + scope[1].size));
    this.supports = [new Supports(scope, 0, cells), new Supports(scope, 1, cells)];
    this.union = new StaticArray<u64>(wordsFor(max(scope[0].span, scope[1].span)));
  }

  prune(): bool {
    const larger = <i32>(this.scope[1].size > this.scope[0].size);
    return this.filter(1 - larger) && this.filter(larger);
  }

  filter(column: i32): bool {
    const variable = this.scope[column];
    const other = this.scope[1 - column];
    const union = this.union;
    const byUnion = FAR_FEWER * other.size < variable.size;
    if (byUnion) {
      union.fill(0);
      for (let position = other.low; position !== NONE; position = nextOf(other, position)) {
        addSupports(this.supports[1 - column], position, changetype<usize>(union));
      }
    }
    for (let index = variable.low >> 6; index <= variable.high >> 6; index++) {
      const isLeft = byUnion
        ? keep(variable, index, union[index])
        : keepSupported(variable, index, this.supports[column], addressOf(other, 0));
      if (!isLeft) return false;
    }
    return true;
  }
}

export function addPairTable(numbers: StaticArray<f64>, cells: StaticArray<i32>): void {
  const scope = variablesOf(numbers);
  if (isNarrow(scope[0]) && isNarrow(scope[1])) addArcs(scope, NONE, cells);
  else new PairTable(scope, cells);
}
