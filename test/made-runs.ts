// Runs made up for the tests of reports, entry by entry as the phases would record them.

import { conclusionOf, findingsOf } from '../src/analysis/findings/index.js';
import { type RunSummary, summariseRun } from '../src/analysis/summary.js';
import type { Status } from '../src/core/answers.js';
import type { Invocation } from '../src/core/placeholders.js';
import type { RecordedSolver, Result } from '../src/record/entries.js';
import { applyEntry, type Run, startRun } from '../src/record/run.js';
import { documentOf, LAYOUTS } from '../src/report/document.js';
import { Terminal } from '../src/report/terminal.js';
import { sentencesOf } from '../src/report/wording.js';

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
  slowdown?: (id: number, round: number) => number;
  /** In place of `nodes`. */
  nodesOn?: (id: number) => number;
  /** The solutions that it reports, in place of what `isSolvable` says. */
  countOn?: (id: number) => number;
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
  /** By default 3. The largest size may have fewer. */
  rounds?: number;
  lastRounds?: number;
  bySize?: boolean;
  /** Instances of each size. */
  ofASize?: number;
  /** Whether an instance has a solution; by default each has. */
  isSolvable?: (id: number) => boolean;
  /** Cores that other programs kept busy. */
  otherLoad?: number;
  warning?: string;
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
    lastRounds = rounds,
    bySize = false,
    ofASize = 1,
    isSolvable = () => true,
    otherLoad,
    warning,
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
  if (warning) applyEntry(run, { type: 'warning', set, text: warning });
  const items = Array.from({ length: instances }, (_, id) => ({
    id,
    name: text ?? `m${id}`,
    input: text ?? `walls ${id}`,
    size: bySize ? 4 + Math.floor(id / ofASize) : 9,
    symmetry: symmetries && (id % symmetries) + 1,
  }));
  applyEntry(run, { type: 'instances', set, items });

  const ids = items.slice(0, met).map(({ id }) => id);
  solvers.forEach(({ nodes, nodesOn, countOn, status: statusOf, result, doubt }, solver) => {
    if (doubt) applyEntry(run, { type: 'doubt', set, solver, reason: doubt });
    const results = ids.map((id) => {
      const status = statusOf?.(id) ?? 'ok';
      if (status !== 'ok') return { id, status, message: text ?? 'no good' };
      const count = nodesOn?.(id) ?? (nodes === undefined ? undefined : (nodes + 1) * (id + 1) - 1);
      const counters = count === undefined ? undefined : { nodes: count, backtracks: count };
      return { ...result, id, status, solutions: countOn?.(id) ?? Number(isSolvable(id)), counters };
    });
    applyEntry(run, { type: 'results', set, solver, items: results });
  });
  for (let round = 0; round < rounds; round++) {
    const ns = solvers.map(({ ns = 1000, noise = 1, slowdown }) =>
      ids.map((id) => ns * (id + 1) * (slowdown?.(id, round) ?? 1) * noise ** (round % 2)),
    );
    applyEntry(run, { type: 'turns', set, round, pass: 0, ids, ns });
    for (const group of bySize ? new Set(items.map(({ size }) => size)) : [0]) {
      if (bySize && group === items.at(-1).size && round >= lastRounds) continue;
      applyEntry(run, { type: 'round-done', set, group, round, otherLoad });
    }
  }
}

/** All that `report` prints. */
export function printed(summary: RunSummary, { details = false, colour = false } = {}) {
  const [terminal, findings] = [new Terminal(colour), findingsOf(summary)];
  const sets = summary.sets.map((set) => terminal.set(set, summary.run, findings, details));
  return sets.join('') + terminal.closing(findings, details);
}

export const markdownOf = (summary: RunSummary) => documentOf(summary, LAYOUTS.markdown);

export const conclusionIn = (summary: RunSummary) => sentencesOf(conclusionOf(findingsOf(summary)));

/** Every finding that is not a mere detail, in words. */
export const saidOf = (summary: RunSummary) =>
  sentencesOf(findingsOf(summary).filter(({ weight }) => weight !== 'detail'));

/** With its lines unwrapped. */
export const prose = (text: string) => text.replace(/\s+/g, ' ');
