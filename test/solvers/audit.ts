import { expect } from 'vitest';
import { CountingProbe, NodeLimitReached } from '../../src/core/probes.js';

/** Besides counting, replays the search from its calls alone, and throws at one that makes no sense. */
class AuditProbe extends CountingProbe {
  /** A hash of the placements and undos, in their order. */
  tree = 0;
  reported = [];
  private values = [];
  /** The variables given a value by the search, in order. */
  private assigned = [];
  /** Where in `assigned` each standing placement is. */
  private placements = [];

  constructor(
    private givens,
    maxNodes,
    private maxChecks,
    /** Whether a solution is a value for each variable. A match is two positions, and may test one twice. */
    private isAssignment,
  ) {
    super(maxNodes);
  }

  place(variable, value) {
    super.place(variable, value);
    if (this.checks > this.maxChecks) throw new NodeLimitReached();
    this.placements.push(this.assigned.length);
    this.assign(variable, value);
    this.tree = Math.imul(this.tree ^ (variable * 256 + value), 0x01000193);
  }

  force(variable, value) {
    super.force(variable, value);
    this.assign(variable, value);
  }

  undo(variable) {
    super.undo(variable);
    const start = this.placements.pop();
    if (this.assigned[start] !== variable) throw new Error(`undo of ${variable}, which is not the last placed`);
    while (this.assigned.length > start) this.values[this.assigned.pop()] = 0;
    this.tree = Math.imul(~this.tree, 0x01000193);
  }

  solution(values) {
    super.solution(values);
    const complete = this.assigned.length + this.givens === Array.from(values).filter(Boolean).length;
    const stands = complete && this.assigned.every((variable) => this.values[variable] === values[variable]);
    if (this.isAssignment && !stands) {
      throw new Error(`the calls so far do not lead to the solution ${Array.from(values)}`);
    }
    this.reported.push(Array.from(values));
  }

  private assign(variable, value) {
    if ((this.isAssignment && this.values[variable]) || !(value >= 1))
      throw new Error(`${variable} cannot take the value ${value} now`);
    this.values[variable] = value;
    this.assigned.push(variable);
  }
}

/**
 * Solves, and checks all that can be checked without knowing the count. Returns nothing if the solver does not support
 * the instance. The count is undefined if the search passed a limit.
 */
export function audit(problem, solver, input, maxSolutions, { maxNodes = Infinity, maxChecks = Infinity } = {}) {
  const instance = problem.parse(input);
  if (solver.supports?.(instance, maxSolutions) === false) return undefined;
  const isAssignment = problem.name !== 'regex';
  const probe = new AuditProbe(
    Array.from(problem.variables?.of(instance).givens ?? []).filter(Boolean).length,
    maxNodes,
    maxChecks,
    isAssignment,
  );
  let answer = {};
  try {
    const copy = problem.parse(input);
    answer = solver.solve(solver.prepare ? solver.prepare(copy) : copy, maxSolutions, probe);
  } catch (error) {
    if (!(error instanceof NodeLimitReached)) throw error;
  }

  const { count, solution, nodes = probe.nodes } = answer;
  const where = `${solver.name} on ${input}, stopping at ${maxSolutions}`;
  if (count === 0) expect(solution, where).toBeUndefined();
  if (count === 1 && maxSolutions === 1) expect(solution, where).toBeDefined();
  const faults = [...probe.reported, ...(solution ? [solution] : [])].map((values) => problem.verify(instance, values));
  expect(faults.filter(Boolean), where).toEqual([]);
  expect(new Set(probe.reported.map(String)).size, `${where}: distinct solutions`).toBe(probe.reported.length);
  if (count < maxSolutions) expect(probe.backtracks, `${where}: all is undone in the end`).toBe(probe.nodes);
  return { count, reported: probe.reported.length, tree: probe.tree, counters: { ...probe.counters(), nodes } };
}
