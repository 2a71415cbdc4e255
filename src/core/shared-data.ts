// A `parse` may hand out the same data again and again, as `(name) => PUZZLES[name]` does. That is harmless until a
// solver changes it: the verifier would then read the changed data, and the next solve would start from it.

/** The fault is the problem's, and no solver's. */
export class SharedDataChanged extends Error {}

/** The objects that two parses of one line have in common, and what they held before a solve. */
export class SharedData {
  private readonly objects: object[];
  private readonly before: unknown[][];

  constructor(one: unknown, other: unknown) {
    const inOther = objectsIn(other);
    this.objects = [...objectsIn(one)].filter((object) => inOther.has(object));
    this.before = this.objects.map(contentsOf);
  }

  /** Throws if any of them has changed. */
  requireUnchanged(solver: string): void {
    const isSame = (now: unknown[], then: unknown[]): boolean =>
      now.length === then.length && now.every((value, at) => Object.is(value, then[at]));
    if (this.objects.every((object, at) => isSame(contentsOf(object), this.before[at]))) return;
    throw new SharedDataChanged(
      `the problem's parse returns the same data each time, and ${solver} changes it, which would mislead verify and ` +
        'the next solve. Have parse return a fresh copy, as structuredClone(data) does',
    );
  }
}

function objectsIn(root: unknown): Set<object> {
  const objects = new Set<object>();
  const add = (value: unknown): unknown => typeof value === 'object' && value !== null && objects.add(value);
  add(root);
  // A set's walk also visits what is added on the way.
  for (const object of objects) {
    if (ArrayBuffer.isView(object)) add(object.buffer);
    else if (!(object instanceof ArrayBuffer)) contentsOf(object).forEach(add);
  }
  return objects;
}

function contentsOf(object: object): unknown[] {
  if (object instanceof ArrayBuffer) return Array.from(new Uint8Array(object));
  if (ArrayBuffer.isView(object)) return [];
  if (object instanceof Map) return [...object.keys(), ...object.values()];
  if (object instanceof Set || Array.isArray(object)) return [...object];
  // A getter is not called: it may well make a new value each time.
  return Object.values(Object.getOwnPropertyDescriptors(object)).map(({ value }) => value);
}
