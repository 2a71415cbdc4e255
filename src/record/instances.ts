import { NumberColumn, SharedColumn, TextColumn } from './columns.js';
import type { RecordedInstance } from './entries.js';

/** Of instances, in the set's order. */
export type Ids = readonly number[];

/**
 * The instances of a set, by id. `get` puts a whole one together, and the rest read one part, since an input may be
 * megabytes long. Each has a slot, counted from 0 as they arrive, which is its index in the columns of instances,
 * results and times. Its id would not do, since a shard has only every Nth.
 */
export class Instances {
  private readonly arrived: number[] = [];
  private sorted?: Ids;
  private readonly slots = new NumberColumn();
  private readonly names = new TextColumn();
  private readonly inputs = new TextColumn();
  private readonly sizes = new NumberColumn();
  private readonly givens = new NumberColumn();
  private readonly symmetries = new NumberColumn();
  private readonly known = new SharedColumn<NonNullable<RecordedInstance['known']>>();
  /** Apart from `known`, or no two of those would be the same. */
  private readonly knownLines = new NumberColumn();

  add({ id, name, input, size, givens, symmetry, known }: RecordedInstance): void {
    const slot = this.slots.get(id) ?? this.arrived.push(id) - 1;
    this.sorted = undefined;
    this.slots.set(id, slot);
    this.names.set(slot, name);
    this.inputs.set(slot, input);
    this.sizes.set(slot, size);
    this.givens.set(slot, givens);
    this.symmetries.set(slot, symmetry);
    this.known.set(slot, known?.line ? { ...known, line: undefined } : known);
    this.knownLines.set(slot, known?.line);
  }

  get size(): number {
    return this.arrived.length;
  }

  get ids(): Ids {
    this.sorted ??= this.arrived.toSorted((a, b) => a - b);
    return this.sorted;
  }

  has(id: number): boolean {
    return this.slots.get(id) !== undefined;
  }

  slotOf(id: number): number {
    const slot = this.slots.get(id);
    if (slot === undefined) throw new Error(`there is no instance ${id}`);
    // V8 keeps what it reads from a column as a float, and finds an item much sooner by an integer.
    return slot | 0;
  }

  get(id: number): RecordedInstance {
    const slot = this.slotOf(id);
    return {
      id,
      name: this.nameOf(id),
      input: this.inputOf(id),
      size: this.sizeOf(id),
      givens: this.givens.get(slot),
      symmetry: this.symmetries.get(slot),
      known: this.knownOf(id),
    };
  }

  nameOf(id: number): string {
    return this.names.get(this.slotOf(id)) as string;
  }

  inputOf(id: number): string {
    return this.inputs.get(this.slotOf(id)) as string;
  }

  sizeOf(id: number): number {
    return this.sizes.get(this.slotOf(id)) as number;
  }

  knownOf(id: number): RecordedInstance['known'] {
    const slot = this.slotOf(id);
    const [known, line] = [this.known.get(slot), this.knownLines.get(slot)];
    return known && line ? { ...known, line } : known;
  }

  /** These ids, with those of each instance's symmetries together. They are neighbours. */
  *byOriginal(ids: Ids): Generator<Ids> {
    const originalOf = (id: number): number => id - (this.symmetries.get(this.slotOf(id)) ?? 0);
    for (let start = 0, end = 1; start < ids.length; start = end++) {
      while (end < ids.length && originalOf(ids[end]) === originalOf(ids[start])) end++;
      yield ids.slice(start, end);
    }
  }
}
