// What the search has overwritten, so that it can be put back.
//
// An entry has 32 bytes: the addresses of a word and of an object, the word's 8 bytes, and the object's first 16.
// @inline all

export const ENTRY: usize = 32;
/** Stands in where only one of the two is saved. */
const SPARE = memory.data(16);

let start: usize = 0;
let top: usize = 0;
let end: usize = 0;

export function startTrail(): void {
  start = top = heap.alloc(1024 * ENTRY);
  end = start + 1024 * ENTRY;
}

export function save(word: usize, object: usize): void {
  if (top === end) grow();
  const entry = top;
  store<usize>(entry, word);
  store<usize>(entry, object, 4);
  store<u64>(entry, load<u64>(word), 8);
  v128.store(entry, v128.load(object), 16);
  top = entry + ENTRY;
}

export function saveFields<T>(object: T): void {
  save(SPARE, changetype<usize>(object));
}

/** Writes 8 bytes that `restore` will put back. */
export function overwrite<T>(address: usize, value: T): void {
  save(address, SPARE);
  store<T>(address, value);
}

export function trailLength(): usize {
  return top - start;
}

/** The address of the variable whose domain the entry at this length saves, or 0 if it saves something else. */
export function variableAt(length: usize): usize {
  const object = load<usize>(start + length, 4);
  return load<usize>(start + length) === SPARE || object === SPARE ? 0 : object;
}

export function restore(length: usize): void {
  const last = start + length;
  for (let entry = top; entry > last; ) {
    entry -= ENTRY;
    store<u64>(load<usize>(entry), load<u64>(entry, 8));
    v128.store(load<usize>(entry, 4), v128.load(entry, 16));
  }
  top = last;
}

function grow(): void {
  const length = top - start;
  start = heap.realloc(start, 2 * length);
  top = start + length;
  end = top + length;
}
