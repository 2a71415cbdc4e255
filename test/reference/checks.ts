import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { CountingProbe } from '../../src/core/probes.js';
import { type Answer, type Goal, search, whyUnsupported } from '../../src/core/solver.js';
import type { ProblemName } from '../../src/define.js';
import { problems, solversNamed } from '../bundled.js';

type Fact = 'count' | 'solution' | 'nodes' | 'backtracks' | 'checks';
type Facts = Partial<Record<Fact, string>>;

/** What one solver must report for one row of a reference file. */
export interface ReferenceCheck {
  problem: ProblemName;
  solver: string;
  title: string;
  expected: Facts;
  /** Solves, and returns the same facts as `expected` has. */
  actual(): Facts;
}

const READING_ORDER = ['naive', 'boolean', 'copy', 'stack', 'generator', 'bitmask'];
const MRV = ['mrv', 'bitmask-mrv'];

export function readReference(file: string): Record<string, string>[] {
  return parse(readFileSync(new URL(file, import.meta.url)), { columns: true });
}

/** Every check of at most `maxNodes` nodes. */
export function referenceChecks(maxNodes: number): ReferenceCheck[] {
  const sudoku = readReference('sudoku.csv').flatMap((row) => {
    const { name, puzzle, solution, nodes, backtracks, checks } = row;
    const first = { problem: 'sudoku', title: name, input: puzzle, goal: 'first' } as const;
    return [
      ...checksOf(first, READING_ORDER, { count: '1', solution, nodes, backtracks, checks }),
      ...checksOf(first, MRV, { count: '1', solution, nodes: row.mrv_nodes }),
    ];
  });
  const queens = readReference('queens.csv').flatMap((row) => {
    const all = { problem: 'queens', title: `all of ${row.n}`, input: row.n, goal: 'all' } as const;
    const first = { ...all, title: `first of ${row.n}`, goal: 'first' } as const;
    const solution = row.first_solution.replaceAll(' ', ',');
    return [
      ...checksOf(all, READING_ORDER, { count: row.solutions, nodes: row.nodes_all, backtracks: row.nodes_all }),
      ...checksOf(all, MRV, { count: row.solutions, nodes: row.mrv_nodes_all }),
      ...checksOf(first, READING_ORDER, { solution, nodes: row.nodes_first, checks: row.checks_first }),
    ];
  });
  return [...sudoku, ...queens].filter(({ expected }) => expected.nodes && Number(expected.nodes) <= maxNodes);
}

interface Task {
  problem: ProblemName;
  title: string;
  input: string;
  goal: Goal;
}

function checksOf({ problem, title, input, goal }: Task, names: string[], facts: Facts): ReferenceCheck[] {
  const {
    parse,
    solutions: { format: formatSolution },
  } = problems[problem];
  return solversNamed(problems[problem], names)
    .filter((solver) => !whyUnsupported(solver, () => parse(input), goal))
    .map((solver) => {
      // The reference counts values tested by scanning. A check of `bitmask` is a whole mask.
      const keys = (Object.keys(facts) as Fact[]).filter((key) => key !== 'checks' || solver.name !== 'bitmask');
      const pick = (from: Partial<Record<Fact, unknown>>): Facts =>
        Object.fromEntries(keys.map((key) => [key, String(from[key])]));
      const actual = (): Facts => {
        const probe = new CountingProbe();
        const { count, solution = [] } = search(solver, parse(input), goal, probe) as Answer;
        return pick({ ...probe.counters(), count, solution: formatSolution(solution, parse(input)) });
      };
      return { problem, solver: solver.name, title, expected: pick(facts), actual };
    });
}
