import { expect, it } from 'vitest';
import { changeOf, ratioOf, studentT95, verdictOf } from '../../src/analysis/ratio.js';

it.each([
  [1, 12.706],
  [2, 4.303],
  [3, 3.182],
  [4, 2.776],
  [5, 2.571],
  [10, 2.228],
  [19, 2.093],
  [30, 2.042],
  [120, 1.98],
  [999, 1.962],
])("with %i degrees of freedom, Student's t is the tables' %f", (degrees, t) => {
  expect(studentT95(degrees)).toBeCloseTo(t, 3);
});

it('gives a geometric mean, and an interval from three rounds up', () => {
  expect(ratioOf([])).toBeUndefined();
  expect(ratioOf([2, 8].map(Math.log))).toEqual({ value: expect.closeTo(4) });
  // The mean is 0.2, and its standard error 0.1 / √3.
  const margin = 0.24841;
  expect(ratioOf([0.1, 0.2, 0.3])).toEqual({
    value: expect.closeTo(Math.exp(0.2), 4),
    interval: { low: expect.closeTo(Math.exp(0.2 - margin), 4), high: expect.closeTo(Math.exp(0.2 + margin), 4) },
  });
});

it('gives a change the errors of both runs, on the degrees of the shorter', () => {
  expect(changeOf([0.1, 0.3], [0.4, 0.5, 0.6])).toEqual({ value: expect.closeTo(Math.exp(0.3), 4) });
  // The squared standard errors are 0.01 / 3 and 0.025 / 5.
  const margin = 4.30265 * Math.sqrt(0.01 / 3 + 0.025 / 5);
  expect(changeOf([0.1, 0.2, 0.3], [0.3, 0.4, 0.5, 0.6, 0.7])?.interval).toEqual({
    low: expect.closeTo(Math.exp(0.3 - margin), 4),
    high: expect.closeTo(Math.exp(0.3 + margin), 4),
  });
});

it.each([
  [1.011, 9, 'faster'],
  [1.011, 1.02, 'faster'],
  [0.1, 0.99, 'slower'],
  [1.01, 1.02, 'tie'],
  [0.98, 0.991, 'tie'],
  [0.97, 1.03, 'tie'],
  [0.969, 1.03, 'undecided'],
  [0.97, 1.031, 'undecided'],
  [1.005, 9, 'undecided'],
])('an interval from %f to %f is %s', (low, high, verdict) => {
  expect(verdictOf({ value: Math.sqrt(low * high), interval: { low, high } })).toBe(verdict);
});

it('leaves any ratio undecided without an interval', () => {
  expect(verdictOf({ value: 1000 })).toBe('undecided');
});
