import fc from 'fast-check';
import { chunk } from 'simple-statistics';
import { expect, test } from 'vitest';
import { chunks, countOf, least, numbersOf, sortedBy, where } from '../../src/core/lists.js';

test('the helpers for long lists give what the plain way would', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(0, 1, 2, 3, Infinity, undefined)), fc.nat(12), (keys, some) => {
      const items = keys.map((key, position) => ({ key, position }));
      const hasKey = ({ key }) => key !== undefined;
      const byKey = (one, other) => Number(one.key > other.key) - Number(one.key < other.key);
      const sorted = items.filter(hasKey).sort(byKey);

      expect([...chunks(items, some + 1)]).toEqual(chunk(items, some + 1));
      expect(sortedBy([...keys.keys()], (at) => keys[at])).toEqual(sorted.map(({ position }) => position));
      expect(least(items.filter(hasKey), some, byKey)).toEqual(sorted.slice(0, some));
      expect(where(items, hasKey)).toEqual(items.filter(hasKey));
      expect(countOf(items, hasKey)).toBe(sorted.length);
      expect(numbersOf(items, ({ key }) => key)).toEqual(keys.filter((key) => key !== undefined));
    }),
    { seed: 1, numRuns: 200 },
  );
});
