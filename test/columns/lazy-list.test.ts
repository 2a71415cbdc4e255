import fc from 'fast-check';
import { chunk } from 'simple-statistics';
import { expect, test } from 'vitest';
import { LazyList } from '../../src/columns/lazy-list.js';

const keys = fc.array(fc.constantFrom(0, 1, 2, 3, Infinity, undefined));

test('a list gives what an array would', () => {
  fc.assert(
    fc.property(fc.array(keys, { maxLength: 5 }), fc.nat(12), fc.nat(12), (parts, some, end) => {
      const array = parts.flat().map((key, position) => ({ key, position }));
      const list = LazyList.concat(parts.map(LazyList.of)).map((key, position) => ({ key, position }));
      const hasKey = ({ key }) => key !== undefined;
      const byKey = (one, other) => Number(one.key > other.key) - Number(one.key < other.key);
      const sorted = array.filter(hasKey).sort(byKey);

      expect([...list.reversed()]).toEqual(array.toReversed());
      expect([...list.slice(some, end)]).toEqual(array.slice(some, end));
      expect([list.first(some), list.last(some + 1)]).toEqual([array.slice(0, some), array.slice(-some - 1)]);
      expect([...list.chunks(some + 1)]).toEqual(chunk(array, some + 1));
      expect([...list.sortedBy(({ key }) => key)]).toEqual(sorted);
      expect(list.filter(hasKey).least(some, byKey)).toEqual(sorted.slice(0, some));
      expect([list.find(hasKey), list.count(hasKey)]).toEqual([array.find(hasKey), sorted.length]);
      expect(list.numbers(({ key }) => key)).toEqual(array.filter(hasKey).map(({ key }) => key));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('it makes only the items that are asked for', () => {
  const made: number[] = [];
  const list = new LazyList(1e9, (position) => made.push(position)).map(String).reversed();
  list.slice(5).first(2);
  expect(made).toEqual([1e9 - 6, 1e9 - 7]);
});
