import { NONE } from './network.js';

/** For each variable, the earlier ones that are to blame for the values it has lost. Each set is a row of bits. */
export class ConflictSets {
  private readonly rows: Int32Array[];
  /** The variables before this one have had a solution or a cut below them, for which all are blamed. */
  private blamedAllUpTo = 0;

  constructor(variables: number) {
    this.rows = Array.from({ length: variables }, (_, variable) => new Int32Array((variable >> 5) + 1));
  }

  clear(variable: number): void {
    if (variable < this.blamedAllUpTo) this.blamedAllUpTo = variable;
    const row = this.rows[variable];
    for (let word = 0; word < row.length; word++) row[word] = 0;
  }

  /** Blames those of the culprits that come before the variable. */
  blame(variable: number, culprits: number[]): void {
    for (const culprit of culprits) {
      if (culprit < variable) this.add(variable, culprit);
    }
  }

  blameAll(variable: number): void {
    this.blamedAllUpTo = variable;
    for (let culprit = 0; culprit < variable; culprit++) this.add(variable, culprit);
  }

  /** Those whose values leave it no solution. None, if it has had one. */
  culpritsOf(variable: number): number[] {
    if (variable < this.blamedAllUpTo) return [];
    const [row, culprits] = [this.rows[variable], [] as number[]];
    for (let culprit = 0; culprit < variable; culprit++) {
      if (row[culprit >> 5] & (1 << (culprit & 31))) culprits.push(culprit);
    }
    return culprits;
  }

  /** Returns the variable's latest culprit, which inherits the others. NONE if there is none. */
  passOn(variable: number): number {
    const row = this.rows[variable];
    let word = row.length - 1;
    while (word >= 0 && row[word] === 0) word--;
    if (word < 0) return NONE;

    const latest = 32 * word + 31 - Math.clz32(row[word]);
    row[word] ^= 1 << (latest & 31);
    for (; word >= 0; word--) this.rows[latest][word] |= row[word];
    return latest;
  }

  private add(variable: number, culprit: number): void {
    this.rows[variable][culprit >> 5] |= 1 << (culprit & 31);
  }
}
