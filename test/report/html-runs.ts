// Runs made up for the page's tests, entry by entry as the passes would record them.

import { summariseRun } from '../../src/analysis/summary.js';
import type { Status } from '../../src/core/answers.js';
import type { Invocation } from '../../src/core/placeholders.js';
import type { RecordedSolver, Result } from '../../src/record/entries.js';
import { applyEntry, type Run, startRun } from '../../src/record/run.js';

export interface MadeSolver {
  name: string;
  parent?: string;
  /** On the first instance; later ones cost more. Without it the solver counts nothing. */
  nodes?: number;
  ns?: number;
  /** Every other round is slower by this factor. */
  noise?: number;
  status?: (id: number) => Status | undefined;
  /** Multiplies its time on an instance. */
  slowdown?: (id: number) => number;
  /** By default it is bundled. */
  origin?: RecordedSolver['origin'];
  /** Added to each solved row. */
  result?: Partial<Result>;
  doubt?: string;
}

export interface MadeSet {
  name?: string;
  solvers: MadeSolver[];
  instances?: number;
  /** How many instances have results; by default all. */
  met?: number;
  rounds?: number;
  bySize?: boolean;
  symmetries?: number;
  /** For instance names, ideas and messages. */
  text?: string;
}

export const SLOW = { name: 'slow', nodes: 999, ns: 80_000 };
export const QUICK = { name: 'quick', parent: 'slow', nodes: 99, ns: 20_000 };

export function moduleOf(solver: MadeSolver): MadeSolver {
  return { ...solver, origin: { kind: 'module', path: `/class/${solver.name}.ts` } };
}

export function programOf(solver: MadeSolver, invocation: Invocation): MadeSolver {
  const origin = { kind: 'program', command: './solve "a b"', cwd: '/class', invocation } as const;
  return { ...solver, origin, result: { timeSource: 'round-trip' } };
}

export function summaryOf(sets: MadeSet[], finished = true) {
  const run = startRun({
    format: 1,
    type: 'header',
    id: 'made-up',
    started: '2025-01-02T03:04:05Z',
    versions: { 'backtrack-bench': '1.0.0' },
    machine: { id: 'm', cpu: 'Abacus', cores: 2, system: 'linux', node: '20.19.0' },
    options: { seed: 1, countOnly: sets.every(({ rounds }) => rounds === 0), symmetries: sets[0]?.symmetries },
  });
  for (const set of sets) addSet(run, set);
  if (finished) applyEntry(run, { type: 'end' });
  return summariseRun(run);
}

function addSet(run: Run, made: MadeSet) {
  const {
    name = 'mazes',
    solvers,
    instances = 4,
    met = instances,
    rounds = 3,
    bySize = false,
    symmetries,
    text,
  } = made;
  const set = run.sets.length;
  applyEntry(run, {
    type: 'set',
    name,
    ref: name,
    problem: { name: 'maze', title: 'Maze', noun: 'maze', sizeLabel: 'width' },
    goal: 'first',
    bySize,
    limits: { maxNodes: 1e6, timeoutMs: 1000 },
    solvers: solvers.map(({ name, parent, origin = { kind: 'bundled' } }) => ({
      name,
      parent,
      idea: text,
      code: '',
      origin,
    })),
  });
  const items = Array.from({ length: instances }, (_, id) => ({
    id,
    name: text ?? `m${id}`,
    input: text ?? `walls ${id}`,
    size: bySize ? 4 + id : 9,
    symmetry: symmetries && (id % symmetries) + 1,
  }));
  applyEntry(run, { type: 'instances', set, items });

  const ids = items.slice(0, met).map(({ id }) => id);
  solvers.forEach(({ nodes, status: statusOf, result, doubt }, solver) => {
    if (doubt) applyEntry(run, { type: 'doubt', set, solver, reason: doubt });
    const results = ids.map((id) => {
      const status = statusOf?.(id) ?? 'ok';
      if (status !== 'ok') return { id, status, message: text ?? 'no good' };
      return {
        ...result,
        id,
        status,
        counters: nodes === undefined ? undefined : { nodes: (nodes + 1) * (id + 1) - 1 },
      };
    });
    applyEntry(run, { type: 'results', set, solver, items: results });
  });
  for (let round = 0; round < rounds; round++) {
    const ns = solvers.map(({ ns = 1000, noise = 1, slowdown }) =>
      ids.map((id) => ns * (id + 1) * (slowdown?.(id) ?? 1) * noise ** (round % 2)),
    );
    applyEntry(run, { type: 'turns', set, round, pass: 0, ids, ns });
    for (const group of bySize ? items.map(({ size }) => size) : [0]) {
      applyEntry(run, { type: 'round-done', set, group, round });
    }
  }
}
