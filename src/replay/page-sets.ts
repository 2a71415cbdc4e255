// The instances that the page holds for one problem.
import { UsageError, type Warn } from '../core/errors.js';
import type { SetInstance } from '../core/instance-set.js';
import type { Problem } from '../core/problem.js';
import { isPresent } from '../sets/named.js';
import { type InstanceSet, openNamed, titleOf } from '../sets/open.js';
import { plural, printable } from '../text/words.js';
import { MOST_INSTANCES, type PageInstance, type PageSet } from './page-data.js';

/** Of each set that is not asked for. */
const MOST_OF_OTHER_SET = 12;

/** The chosen set comes first. One that is part of a named set stands in the rest of it, and keeps its credit. */
export async function pageSets(chosen: InstanceSet, warn: Warn): Promise<PageSet[]> {
  const { problem } = chosen;
  const named = await namedSets(problem);
  if (chosen.instances.length > MOST_INSTANCES) {
    const all = plural(chosen.instances.length, 'instance');
    warn(`The page holds the first ${MOST_INSTANCES} of ${all}. --sample picks others.`);
  }
  const own = chosen.instances.slice(0, MOST_INSTANCES).map((instance) => {
    const [title, refusal] = [titleOf(chosen, instance), refusalOf(problem, instance)];
    if (refusal)
      throw new UsageError(`${printable(title)} is too large to replay: ${refusal}. Try solve with --trace.`);
    return { title, ...held(instance) };
  });
  const whole = named.find(({ name }) => name === chosen.name && chosen.ref.split('/')[0] === name);
  const listed = whole?.instances ?? [];
  const rest = listed.filter(({ input }) => !own.some((instance) => instance.input === input));
  const instances = own.length + rest.length === listed.length ? listed : [...own, ...rest];
  return [{ ...whole, name: chosen.name, instances }, ...named.filter((set) => set !== whole)];
}

function held({ input, labels, known }: SetInstance): PageInstance {
  return { input, labels, known };
}

function refusalOf(problem: Problem, { input }: SetInstance): string | undefined {
  return problem.view?.excess?.(problem.parse(input));
}

/** Downloaded sets are left out: they are other people's files, and a page gets passed around. */
async function namedSets(problem: Problem): Promise<PageSet[]> {
  const sets = await Promise.all(
    problem.sets
      .filter((set) => !set.origin && isPresent(set, problem))
      .map(async ({ name, credit }) => {
        const set = await openNamed(name, [problem], { head: MOST_OF_OTHER_SET });
        const drawable = set.instances.filter((instance) => !refusalOf(problem, instance));
        return { name, credit, instances: drawable.map((one) => ({ title: titleOf(set, one), ...held(one) })) };
      }),
  );
  return sets.filter(({ instances }) => instances.length > 0);
}
