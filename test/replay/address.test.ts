import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GOALS } from '../../src/core/solver.js';
import { formatAddress, parseAddress } from '../../src/replay/page/address.js';

test('an address gives back what was put in it, whatever the names hold', () => {
  const name = fc.string({ unit: 'grapheme', minLength: 1 });
  const place = fc.record({
    problem: name,
    input: name,
    labels: fc.option(fc.array(name, { minLength: 1 }), { nil: undefined }),
    solvers: fc.array(name),
    goal: fc.constantFrom(...GOALS),
    steps: fc.uniqueArray(fc.nat()),
    delayMs: fc.option(fc.nat(500), { nil: undefined }),
  });
  fc.assert(
    fc.property(place, (place) => {
      expect(parseAddress(new URL(formatAddress(place), 'file:///replay.html').hash)).toEqual(place);
    }),
    { seed: 1 },
  );
});

test.each([
  ['#step=-1', 'its step is "-1"'],
  ['#goal=some', 'first, unique, all'],
])('%s is refused', (hash, message) => {
  expect(() => parseAddress(hash)).toThrow(message);
});
