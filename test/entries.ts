// The entries of a made-up record of one set, for the tests that must control each of them.
import type { Status } from '../src/core/answers.js';
import type { Entry, Result } from '../src/record/entries.js';
import { applyEntry, startRun } from '../src/record/run.js';
import { headerOf } from './record/fixtures.js';

/** `child<parent` names a solver with a parent. */
export function setEntry(solvers: string[], bySize = false): Entry {
  return {
    type: 'set',
    name: 'made-up',
    ref: 'made-up',
    problem: { name: 'queens', title: 'N-Queens', noun: 'board', sizeLabel: 'N' },
    goal: 'first',
    bySize,
    limits: {},
    solvers: solvers
      .map((solver) => solver.split('<'))
      .map(([name, parent]) => ({ name, parent, code: '', origin: { kind: 'bundled' } })),
  };
}

export function instancesOf(ids: number[], sizeOf = (_id: number) => 8) {
  return ids.map((id) => ({ id, name: String(id), input: String(sizeOf(id)), size: sizeOf(id) }));
}

/** For each solver, a result for each of `ids`: a status other than `ok`, or what an `ok` one holds. */
export function resultEntries(ids: number[], results: (Status | Partial<Result>)[][]): Entry[] {
  return results.map((own, solver) => ({
    type: 'results',
    set: 0,
    solver,
    items: own.map((result, at) => ({
      id: ids[at],
      ...(typeof result === 'string' ? { status: result } : { status: 'ok', solutions: 1, ...result }),
    })),
  }));
}

export function runOf(entries: Entry[]) {
  const run = startRun(headerOf());
  for (const entry of entries) applyEntry(run, entry);
  return run;
}

export function upTo(length: number) {
  return Array.from({ length }, (_, index) => index);
}
