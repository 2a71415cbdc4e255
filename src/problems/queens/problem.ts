import type { Definition } from '../../core/definition.js';
import { UsageError } from '../../core/errors.js';
import { parseValueList } from '../../core/value-list.js';
import type { Instances } from '../../define.js';
import { LADDER } from '../../solvers/ladder.js';
import { queensSolvers } from '../../solvers/queens/index.js';
import { constraints } from './constraints.js';
import { programs } from './programs.js';
import { cases, sets } from './sets.js';
import { verifyQueens } from './verify.js';

export const MAX_N = 200;

function parse(line: string): Instances['queens'] {
  const n = Number(line);
  if (!/^\d+$/.test(line) || n < 1 || n > MAX_N) {
    throw new UsageError(`N must be a whole number from 1 to ${MAX_N}, not "${line}"`);
  }
  return { n };
}

function draw({ n }: Instances['queens'], columns: ArrayLike<number> = []): string {
  const lines = Array.from({ length: n }, (_, index) => index);
  const rows = lines.map((row) => `│ ${lines.map((column) => (columns[row] === column + 1 ? 'Q' : '.')).join(' ')} │`);
  const rule = '─'.repeat(2 * n + 1);
  return [`┌${rule}┐`, ...rows, `└${rule}┘`].join('\n');
}

const queens: Definition<Instances['queens']> = {
  isBundled: true,
  name: 'queens',
  title: 'N-Queens',
  noun: 'board',
  sizeLabel: 'N',
  defaultGoal: 'all',
  defaultLimits: { maxNodes: 200_000_000, timeoutMs: 300_000 },

  parse,
  size: ({ n }) => n,
  constraints,
  verify: verifyQueens,
  parseSolution: parseValueList,

  draw,
  layout: ({ n }) => ({ kind: 'board', size: n }),
  describe: (_, row, column) => `row ${row + 1}, column ${column}`,

  solvers: queensSolvers,
  // With the first queen in the middle column, `mirror` meets the mirror image too.
  twins: { noun: 'mirror image', countedBy: ['mirror'], has: (columns) => 2 * columns[0] !== columns.length + 1 },
  defaultSolvers: [...LADDER, 'fast'],
  checkers: ['fast', 'bitmask', 'dlx', 'mrv'],

  sets,
  isReleased: true,
  cases,
  programs,
  impliedBy: 'n',
  bySize: () => true,
};

export default queens;
