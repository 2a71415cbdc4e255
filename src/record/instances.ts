import { LazyList } from '../columns/lazy-list.js';
import { NumberColumn } from '../columns/number-column.js';
import { SharedColumn } from '../columns/shared-column.js';
import { TextColumn } from '../columns/text-column.js';
import type { RecordedInstance } from './schema.js';

export type InstanceList = LazyList<RecordedInstance>;

class Columns {
  readonly id = new NumberColumn();
  readonly name = new TextColumn();
  readonly input = new TextColumn();
  readonly size = new NumberColumn();
  readonly givens = new NumberColumn();
  readonly symmetry = new NumberColumn();
  readonly known = new SharedColumn<NonNullable<RecordedInstance['known']>>();
  /** Apart from `known`, or no two of those would be the same. */
  readonly knownLine = new NumberColumn();
}

/**
 * The instances of a set. Each has a slot, counted from 0 as they arrive, which is its index in the columns of
 * instances, results and times. Its id would not do, since a shard has only every Nth.
 */
export class Instances {
  size = 0;
  private readonly slots = new NumberColumn();
  private readonly columns = new Columns();

  add({ id, name, input, size, givens, symmetry, known }: RecordedInstance): void {
    const { columns } = this;
    const slot = this.slots.get(id) ?? this.size++;
    this.slots.set(id, slot);
    columns.id.set(slot, id);
    columns.name.set(slot, name);
    columns.input.set(slot, input);
    columns.size.set(slot, size);
    columns.givens.set(slot, givens);
    columns.symmetry.set(slot, symmetry);
    columns.known.set(slot, known?.line ? { ...known, line: undefined } : known);
    columns.knownLine.set(slot, known?.line);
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
    return new StoredInstance(this.columns, this.slotOf(id));
  }

  /** In the order of their slots. */
  all(): InstanceList {
    return new LazyList(this.size, (slot) => new StoredInstance(this.columns, slot));
  }
}

/** It reads a field only when asked, since an input may be megabytes long. So `...` does not copy it. */
class StoredInstance implements RecordedInstance {
  constructor(
    private readonly columns: Columns,
    private readonly slot: number,
  ) {}

  get id(): number {
    return this.columns.id.get(this.slot) as number;
  }

  get name(): string {
    return this.columns.name.get(this.slot) as string;
  }

  get input(): string {
    return this.columns.input.get(this.slot) as string;
  }

  get size(): number {
    return this.columns.size.get(this.slot) as number;
  }

  get givens(): number | undefined {
    return this.columns.givens.get(this.slot);
  }

  get symmetry(): number | undefined {
    return this.columns.symmetry.get(this.slot);
  }

  get known(): RecordedInstance['known'] {
    const [known, line] = [this.columns.known.get(this.slot), this.columns.knownLine.get(this.slot)];
    return known && line ? { ...known, line } : known;
  }

  toJSON(): RecordedInstance {
    const { id, name, input, size, givens, symmetry, known } = this;
    return { id, name, input, size, givens, symmetry, known };
  }
}

/** The same for all the symmetries of one instance. */
export function originalOf({ id, symmetry = 0 }: RecordedInstance): number {
  return id - symmetry;
}
