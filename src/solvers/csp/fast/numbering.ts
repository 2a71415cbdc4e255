export const NONE = -1;
/** The kernel is quickest on a variable with no more positions than this. */
export const NARROW = 64;

/** A domain may have this many positions for each value before its gaps are left out. */
const POSITIONS_A_VALUE = 4;

/** Which value stands at each position of one of the kernel's variables. */
export class Numbering {
  /** The value at position 0. */
  readonly least: number;
  /** How many positions there are. */
  readonly span: number;
  /** The value at each position, if the gaps are left out. Otherwise each position's value is 1 more than the one before. */
  readonly sparse?: number[];
  /** The same for two sparse ones whose positions stand for the same values. */
  readonly key?: string;
  private positions?: Map<number, number>;
  private isValue?: Uint8Array;

  /** There is at least one value. Gaps are always kept if that takes no more positions than `room`. */
  constructor(
    readonly values: number[],
    room: number,
  ) {
    this.least = values.reduce((least, value) => Math.min(least, value));
    this.span = values.reduce((most, value) => Math.max(most, value)) - this.least + 1;
    if (this.span <= Math.max(room, POSITIONS_A_VALUE * values.length)) return;
    this.sparse = values.toSorted((one, other) => one - other);
    this.span = values.length;
    this.key = String(this.sparse);
  }

  valueAt(position: number): number {
    return this.sparse ? this.sparse[position] : this.least + position;
  }

  /** NONE for a value that it does not have. */
  positionOf(value: number): number {
    if (this.sparse) {
      this.positions ??= new Map(this.sparse.map((own, position) => [own, position]));
      return this.positions.get(value) ?? NONE;
    }
    if (!this.isValue) {
      this.isValue = new Uint8Array(this.span);
      for (const own of this.values) this.isValue[own - this.least] = 1;
    }
    return this.isValue[value - this.least] ? value - this.least : NONE;
  }
}
