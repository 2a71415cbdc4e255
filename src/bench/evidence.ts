import { originalOf } from '../record/instances.js';
import type { Result } from '../record/schema.js';
import { recordResults, type SetContext } from './set-context.js';

/** A verified solution refutes every "no solution" on the same instance, or on a symmetry of it. */
export function refuteByEvidence(context: SetContext): void {
  const { plan, results, instances } = context.set;
  const denials = results.map((own) => instances.all().filter(({ id }) => own.figureOf(id, 'solutions') === 0));
  const denied = new Set(denials.flatMap((own) => own.numbers(originalOf)));
  if (denied.size === 0) return;

  const witnesses = new Map<number, string>();
  for (const [solver, own] of results.entries()) {
    for (const { id, witnessed, confirmed, solutions } of own.all()) {
      const original = originalOf(instances.get(id));
      const hasSolution = witnessed || (confirmed && solutions !== 0);
      if (hasSolution && denied.has(original)) witnesses.set(original, plan.solvers[solver].name);
    }
  }
  for (const [solver, own] of denials.entries()) {
    const refuted = own.map((instance): Result | undefined => {
      const witness = witnesses.get(originalOf(instance));
      if (!witness) return undefined;
      return { id: instance.id, status: 'wrong', message: `found no solution, but ${witness} shows one` };
    });
    recordResults(context, solver, refuted.defined());
  }
}
