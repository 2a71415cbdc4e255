import { expect, test } from 'vitest';
import { problemOf } from '../../src/core/definition.js';

test("a user's problem may have members of its own, under any name", () => {
  const problem = problemOf({
    name: 'magic',
    size: 3,
    describe: 'Magic squares',
    parse() {
      return { side: this.size };
    },
    verify() {},
  });
  expect(problem.parse('')).toEqual({ side: 3 });
  expect(problem.size({ side: 3 })).toBe(0);
  expect(problem.describe({ side: 3 }, 0, 1)).toBe('x0 = 1');
});
