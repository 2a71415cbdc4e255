// A `parse` may hand out the same data again and again, as `(name) => PUZZLES[name]` does. That is harmless until a
// solver changes it: the verifier would then read the changed data, and the next solve would start from it.
import { ProblemFault } from './errors.js';

/** The search for what is shared goes outwards from the instance itself. A whole large one would cost the solver memory. */
const MOST_SEARCHED = 10_000;

/** The objects that two parses of one line have in common, and what they held before a solve. */
export class SharedData {
  private readonly objects: object[];
  private readonly before: unknown[][];

  constructor(one: unknown, other: unknown) {
    const inOther = objectsIn([other], MOST_SEARCHED);
    const shared = [...objectsIn([one], MOST_SEARCHED)].filter((object) => inOther.has(object));
    this.objects = [...objectsIn(shared, Infinity)];
    this.before = this.objects.map((object) => Array.from(contentsOf(object)));
  }

  /** Throws if any of them has changed. */
  requireUnchanged(solver: string): void {
    const isSame = (now: ArrayLike<unknown>, then: unknown[]): boolean =>
      now.length === then.length && then.every((value, at) => Object.is(value, now[at]));
    if (this.objects.every((object, at) => isSame(contentsOf(object), this.before[at]))) return;
    throw new ProblemFault(
      `the problem's parse returns the same data each time, and ${solver} changes it, which would mislead verify and ` +
        'the next solve. Have parse return a fresh copy, as structuredClone(data) does',
    );
  }
}

function objectsIn(roots: unknown[], most: number): Set<object> {
  const objects = new Set<object>();
  const addAll = (values: Iterable<unknown>): void => {
    for (const value of values) {
      if (objects.size >= most) return;
      if (typeof value === 'object' && value !== null) objects.add(value);
    }
  };
  addAll(roots);
  // A set's walk also visits what is added on the way.
  for (const object of objects) if (objects.size < most && !(object instanceof ArrayBuffer)) addAll(contentsOf(object));
  return objects;
}

function contentsOf(object: object): unknown[] | Uint8Array {
  if (Array.isArray(object)) return object;
  if (object instanceof ArrayBuffer) return new Uint8Array(object);
  if (ArrayBuffer.isView(object)) return [object.buffer];
  if (object instanceof Map) return [...object.keys(), ...object.values()];
  if (object instanceof Set) return [...object];
  // A getter is not called: it may well make a new value each time.
  return Object.values(Object.getOwnPropertyDescriptors(object)).map(({ value }) => value);
}
