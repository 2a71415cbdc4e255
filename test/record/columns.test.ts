import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NumberColumn, SharedColumn, TextColumn } from '../../src/record/columns.js';

/** Near the ends of pages, so that they are often the same, and far beyond. */
const index = fc.oneof(
  fc.tuple(fc.nat(2), fc.nat(4)).map(([page, offset]) => Math.max(0, 1024 * page + offset - 2)),
  fc.nat(1e7),
);
const number = fc.oneof(fc.nat(9), fc.maxSafeNat(), fc.double({ noNaN: true }));
const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('', 'half \ud83d', '\ufeff', 'é'.repeat(200_000)));

test.each([
  [NumberColumn, number],
  [TextColumn, text],
  [SharedColumn, fc.record({ status: fc.constantFrom('ok', 'wrong'), count: fc.nat(2) }, { noNullPrototype: true })],
])('a %o gives back exactly what was last set at an index, and nothing elsewhere', (Column, value) => {
  const writes = fc.array(fc.tuple(index, fc.option(value, { nil: undefined })), { maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(writes, (writes) => {
      const [column, model] = [new Column(), new Map(writes)];
      for (const [at, value] of writes) column.set(at, value);
      const indexes = [...model.keys()].flatMap((at) => [at, at + 1]);
      expect(indexes.map((at) => column.get(at))).toEqual(indexes.map((at) => model.get(at)));
    }),
    { seed: 1, numRuns: 60 },
  );
});
