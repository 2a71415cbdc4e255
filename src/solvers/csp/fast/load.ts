// Hands a model's constraints to the kernel, each in the strongest form that the kernel has for it.
import { type Constraint, type Meaning, meaningOf, type Sum, type Table } from '../../../core/constraint-kinds.js';
import { type Kernel, listIn } from './kernel.js';
import { isOnOneVariable, type Layout } from './layout.js';
import { NARROW, NONE } from './numbering.js';

export class Loader {
  /** For each sparse variable in a sum, the kernel's list of the distances of its values from the least. */
  private readonly distances: number[] = [];

  constructor(
    private readonly kernel: Kernel,
    private readonly layout: Layout,
  ) {
    for (const [variable, numbering] of layout.numberings.entries()) {
      const positions = numbering.values.map((value) =>
        numbering.sparse ? numbering.positionOf(value) : value - numbering.least,
      );
      kernel.addVariable(variable, numbering.span, this.list(positions));
    }
  }

  /** Returns false if it is already plain that they cannot hold. */
  addConstraints(constraints: Constraint[]): boolean {
    const groups = new Map<Meaning, number[][]>();
    for (const [index, constraint] of constraints.entries()) {
      if (isOnOneVariable(constraint)) continue;
      const [meaning, { variables }] = [meaningOf(constraint), constraint];
      if (meaning?.kind === 'sum') {
        if (!this.addSum(variables, meaning)) return false;
      } else if (meaning?.kind === 'different') {
        this.addPair(variables, index);
        if (!groups.get(meaning)?.push(variables)) groups.set(meaning, [variables]);
      } else if (meaning && this.scopeOf(variables).length > 1) {
        if (!this.addTable(variables, meaning)) return false;
      } else this.kernel.addOpaque(this.list(this.scopeOf(variables)), index);
    }
    return [...groups.values()].every((pairs) => pairs.length === 1 || this.addGroup(pairs));
  }

  addCost(variables: number[], rule: number): void {
    this.kernel.addCost(this.list(this.scopeOf(variables)), rule);
  }

  private addPair(variables: number[], index: number): void {
    const [one, other] = variables;
    const { homes, numberings } = this.layout;
    const [first, second] = [numberings[homes[one]], numberings[homes[other]]];
    const shift = this.leastOf(one) - this.leastOf(other);
    if (shift >= second.span && !second.sparse) return;
    const isAligned = first.sparse ? shift === 0 && first.key === second.key : !second.sparse;
    if (!isAligned || (first === second && shift === 0)) {
      this.kernel.addOpaque(this.list(this.scopeOf(variables)), index);
    } else if (first !== second && -shift < first.span) this.kernel.addRivals(homes[one], homes[other], shift);
  }

  /** The pairs of one allDifferent. Its list may have been cut, and they are then no more than pairs. */
  private addGroup(pairs: number[][]): boolean {
    const { homes, offsets, numberings } = this.layout;
    const members = membersOf(pairs);
    if (!members) return true;
    const values = new Set<number>();
    for (const member of members)
      for (const value of numberings[homes[member]].values) values.add(value + offsets[member]);
    if (values.size < members.length) return false;

    const least = members.reduce((low, member) => Math.min(low, this.leastOf(member)), Infinity);
    const shifts = members.map((member) => this.leastOf(member) - least);
    const fitsAWord = members.every((member, at) => {
      const { sparse, span } = numberings[homes[member]];
      return !sparse && shifts[at] + span <= NARROW;
    });
    if (fitsAWord) this.kernel.addGroup(this.list(members.map((member) => homes[member])), this.list(shifts));
    return true;
  }

  private addSum(variables: number[], sum: Sum): boolean {
    const weights = new Map<number, number>();
    let reached = 0;
    for (const [at, variable] of variables.entries()) {
      const home = this.layout.homes[variable];
      weights.set(home, (weights.get(home) ?? 0) + sum.weights[at]);
      reached += sum.weights[at] * this.leastOf(variable);
    }
    const terms = [...weights].filter(([home, weight]) => weight !== 0 && this.layout.numberings[home].span > 1);
    // Bounds alone never see that even numbers cannot make an odd total.
    const unit = terms.reduce((divisor, [, weight]) => greatestCommonDivisor(divisor, Math.abs(weight)), 0) || 1;
    const [least, most] = [Math.ceil((sum.least - reached) / unit), Math.floor((sum.most - reached) / unit)];
    if (terms.length === 0 || least > most) return terms.length === 0 && least <= 0 && most >= 0;
    this.kernel.addSum(
      this.list(terms.map(([home]) => home)),
      this.list(terms.map(([, weight]) => weight / unit)),
      this.list(terms.map(([home]) => this.distancesOf(home))),
      least,
      most,
    );
    return true;
  }

  private distancesOf(home: number): number {
    const { sparse, least } = this.layout.numberings[home];
    this.distances[home] ??= sparse ? this.list(sparse.map((value) => value - least)) : 0;
    return this.distances[home];
  }

  private addTable(variables: number[], { rows }: Table): boolean {
    const { homes, offsets, numberings } = this.layout;
    const scope = this.scopeOf(variables);
    const columns = variables.map((variable) => scope.indexOf(homes[variable]));
    const width = scope.length;
    const cells = new Int32Array(rows.length * width).fill(NONE);
    const isOut = new Uint8Array(rows.length);
    for (const [at, variable] of variables.entries()) {
      const [numbering, offset, column] = [numberings[homes[variable]], offsets[variable], columns[at]];
      for (let row = 0, cell = column; row < rows.length; row++, cell += width) {
        const position = numbering.positionOf(rows[row][at] - offset);
        if (position === NONE || (cells[cell] !== NONE && cells[cell] !== position)) isOut[row] = 1;
        cells[cell] = position;
      }
    }
    let length = 0;
    for (let row = 0; row < rows.length; row++) {
      if (!isOut[row]) for (let column = 0; column < width; column++) cells[length++] = cells[row * width + column];
    }
    if (length === 0) return false;
    const address = this.kernel.newCells(length);
    new Int32Array(this.kernel.memory.buffer, address, length).set(cells.subarray(0, length));
    this.kernel[width === 2 ? 'addPairTable' : 'addTable'](this.list(scope), address);
    return true;
  }

  /** The value of one of the model's variables at position 0. */
  private leastOf(variable: number): number {
    const { homes, offsets, numberings } = this.layout;
    return numberings[homes[variable]].least + offsets[variable];
  }

  /** The kernel's variables, each once. */
  private scopeOf(variables: number[]): number[] {
    return [...new Set(variables.map((variable) => this.layout.homes[variable]))];
  }

  private list(numbers: number[]): number {
    return listIn(this.kernel, numbers);
  }
}

/** The variables of these pairs, if each two of them are a pair. */
function membersOf(pairs: number[][]): number[] | undefined {
  const places = new Map<number, number>();
  for (const pair of pairs) for (const member of pair) places.set(member, places.get(member) ?? places.size);
  const { size } = places;
  if (2 * pairs.length < size * (size - 1)) return undefined;
  const isPaired = new Uint8Array(size * size);
  for (const [one, other] of pairs) {
    const [first = 0, second = 0] = [places.get(one), places.get(other)];
    isPaired[first * size + second] = isPaired[second * size + first] = 1;
  }
  return isPaired.reduce((count, flag) => count + flag, 0) === size * (size - 1) ? [...places.keys()] : undefined;
}

function greatestCommonDivisor(one: number, other: number): number {
  return other === 0 ? one : greatestCommonDivisor(other, one % other);
}
