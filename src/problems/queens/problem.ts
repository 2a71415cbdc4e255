import type { ProblemDefinition } from '../../core/definition.js';
import { parseValueList } from '../../core/program-forms.js';
import { LADDER } from '../../solvers/ladder.js';
import { queensSolvers } from '../../solvers/queens/index.js';
import { type Board, constraints, drawBoard, parseBoard, verifyQueens } from './board.js';
import { functions } from './functions.js';
import { programs } from './programs.js';
import { cases, sets } from './sets.js';
import { view } from './view.js';

const queens: ProblemDefinition<Board> = {
  name: 'queens',
  title: 'N-Queens',
  noun: 'board',
  defaultGoal: 'all',
  defaultLimits: { maxNodes: 200_000_000, timeoutMs: 300_000 },

  parse: parseBoard,
  verify: verifyQueens,
  constraints,
  draw: drawBoard,
  describe: (_, row, column) => `row ${row + 1}, column ${column}`,

  sets,
  solvers: queensSolvers,
  picks: {
    solvers: [...LADDER, 'fast'],
    checkers: () => ['fast', 'bitmask', 'dlx', 'mrv'],
    cases,
    replay: { instance: 'queens/6', solvers: ['naive', 'mrv'], others: ['bitmask', 'mirror', 'dlx'] },
  },

  sizing: { label: 'N', of: ({ n }) => n, apart: 'always' },
  variables: { of: ({ n }) => ({ count: n, range: [1, n], isComplete: true }) },
  solutions: { parse: parseValueList },
  functions,
  programs,
  view,
};

export default queens;
