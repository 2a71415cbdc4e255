// The models on which `csp-fast` is raced against Gecode.
import { allDifferent, type Constraint, sum, table } from '../../src/core/constraint-kinds.js';
import type { Constraints } from '../../src/core/constraints.js';
import { Random } from '../../src/core/random.js';

export function range(length: number, from = 0): number[] {
  return Array.from({ length }, (_, at) => from + at);
}

/** `one` is `other` plus `distance`. */
function tie(one: number, other: number, distance: number): Constraint {
  return sum([one, other], '=', distance, [1, -1]);
}

export function magicSquare(n: number): Constraints {
  const cells = range(n * n);
  const lines = [
    ...range(n).flatMap((at) => [range(n, at * n), range(n).map((row) => row * n + at)]),
    range(n).map((row) => row * n + row),
    range(n).map((row) => row * n + n - 1 - row),
  ];
  return {
    domains: cells.map(() => range(n * n, 1)),
    constraints: [...allDifferent(cells), ...lines.map((line) => sum(line, '=', (n * (n * n + 1)) / 2))],
  };
}

/** Each row's column, then its rising diagonal, then its falling one. */
export function queens(n: number): Constraints {
  const rows = range(n);
  return {
    domains: [...rows.map(() => range(n)), ...rows.map((row) => range(n, row)), ...rows.map((row) => range(n, -row))],
    constraints: [
      ...[0, n, 2 * n].flatMap((first) => allDifferent(range(n, first))),
      ...rows.flatMap((row) => [tie(n + row, row, row), tie(2 * n + row, row, -row)]),
    ],
  };
}

/** The first place of each number, and then its second. The number k has k places between them. */
export function langford(n: number): Constraints {
  return {
    domains: range(2 * n).map(() => range(2 * n)),
    constraints: [...allDifferent(range(2 * n)), ...range(n).map((at) => tie(n + at, at, at + 2))],
  };
}

/** The marks, and then the difference of each two. */
export function golomb(marks: number, length: number): Constraints {
  const pairs = range(marks).flatMap((later) => range(later).map((earlier) => [later, earlier]));
  return {
    domains: [[0], ...range(marks - 1 + pairs.length).map(() => range(length, 1))],
    constraints: [
      ...allDifferent(range(pairs.length, marks)),
      ...pairs.map((pair, at) => sum([...pair, marks + at], '=', 0, [1, -1, -1])),
    ],
  };
}

/** A full rectangle of letters, in which each row and each column is one of the words. */
export function crossword(rows: number, columns: number, words: string[]): Constraints {
  const across = range(rows).map((row) => range(columns, row * columns));
  const down = range(columns).map((column) => range(rows).map((row) => row * columns + column));
  const spelt = words.map((word) => [...word].map((letter) => letter.charCodeAt(0)));
  return {
    domains: range(rows * columns).map(() => range(26, 'a'.charCodeAt(0))),
    constraints: [...across, ...down].map((cells) =>
      table(
        cells,
        spelt.filter(({ length }) => length === cells.length),
      ),
    ),
  };
}

/** The most valuable choice of random items that takes at most half of each of several resources. */
export function knapsack(items: number, resources: number): Constraints {
  const random = new Random(items, resources);
  const draw = (): number[] => range(items).map(() => 1 + random.below(100));
  const constraints = range(resources).map(() => {
    const weights = draw();
    return sum(range(items), '<=', weights.reduce((total, weight) => total + weight) >> 1, weights);
  });
  const costs = draw().map((value, item) => ({ variables: [item], cost: (taken: number) => -value * taken }));
  return { domains: range(items).map(() => [1, 0]), constraints, costs };
}
