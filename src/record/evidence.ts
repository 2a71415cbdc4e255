import type { LazyList } from '../columns/lazy-list.js';
import { originalOf } from './instances.js';
import type { SetRun } from './run.js';
import type { Result } from './schema.js';

/**
 * A verified solution refutes every "no solution" on the same instance, or on a symmetry of it. For each solver, these
 * are the results that replace its refuted ones.
 */
export function refutationsIn({ plan, results, instances }: SetRun): LazyList<Result>[] {
  const denials = results.map((own) => instances.all().filter(({ id }) => own.figureOf(id, 'solutions') === 0));
  const denied = new Set(denials.flatMap((own) => own.numbers(originalOf)));
  if (denied.size === 0) return [];

  const witnesses = new Map<number, string>();
  for (const [solver, own] of results.entries()) {
    for (const { id, witnessed, confirmed, solutions } of own.all()) {
      const original = originalOf(instances.get(id));
      const hasSolution = witnessed || (confirmed && solutions !== 0);
      if (hasSolution && denied.has(original)) witnesses.set(original, plan.solvers[solver].name);
    }
  }
  return denials.map((own, solver) =>
    own
      .filter((instance) => witnesses.has(originalOf(instance)))
      .map((instance) => ({
        id: instance.id,
        status: 'wrong',
        message: `found no solution, but ${witnesses.get(originalOf(instance))} shows one`,
        invocation: results[solver].outcomeOf(instance.id)?.invocation,
      })),
  );
}
