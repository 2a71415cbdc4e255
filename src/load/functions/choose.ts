// Which function of a file is meant. docs/guides/function.md states the rules.
import type { Problem } from '../../core/problem.js';
import { type Outline, type Outlined, outermostOf, searchOf, shortName } from './outline.js';
import type { Refusals } from './refusals.js';
import type { Tried } from './trials.js';

export interface Choosing {
  outline: Outline;
  /** That of `FILE#NAME`. */
  name?: string;
  /** Where a usual name is looked for, from the likeliest. */
  problems: Problem[];
  tryOut(one: Outlined): Promise<Tried>;
  refuse: Refusals;
}

/** Each costs a process for each shape. */
const MOST_TRIED = 10;

export function chooseFunction(choosing: Choosing): Promise<Tried> {
  const { outline, name, problems, tryOut, refuse } = choosing;
  const callable = outline.functions.filter(({ isCallable, parameters }) => isCallable && parameters.length > 0);
  const theOnly = (some: Outlined[]): Promise<Tried> =>
    some.length === 1 ? tryOut(some[0]) : Promise.reject(refuse.several(some));

  if (name) {
    const exact = callable.filter((one) => one.name === name);
    const named = exact.length > 0 ? exact : callable.filter((one) => shortName(one.name) === name);
    return named.length > 0 ? theOnly(named) : Promise.reject(refuse.unknown(name, callable));
  }

  // One that needs more than the instance is often only the recursive helper, whatever its name.
  const plain = callable.filter(({ needed }) => needed <= 1);
  for (const problem of problems) {
    const usual = plain.filter((one) => hasUsualName(one, problem));
    if (usual.length > 0) return theOnly(usual);
  }

  // Where the file has a search, a function that does not lead to one is a helper, such as a printer.
  const isSearch = (one: Outlined): boolean => searchOf(one, outline) !== undefined || /solve/i.test(one.name);
  const candidates = outline.functions.some(isSearch) ? callable.filter(isSearch) : callable;
  if (candidates.length === 0) return Promise.reject(refuse.none());
  const exported = candidates.filter(({ isExported, needed }) => isExported && needed <= 1);
  return exported.length === 1 ? tryOut(exported[0]) : fromOutside(candidates, choosing);
}

/** The one that no other calls. That may be a maker of puzzles, so if it takes no shape, those within get their turn. */
async function fromOutside(candidates: Outlined[], { outline, tryOut, refuse }: Choosing): Promise<Tried> {
  let outermost: Tried[] | undefined;
  for (let left = candidates; left.length > 0; ) {
    const layer = outermostOf(left, outline);
    if (candidates.length - left.length + layer.length > MOST_TRIED) break;
    const tried: Tried[] = [];
    for (const one of layer) tried.push(await tryOut(one));
    const fitting = tried.filter(({ best }) => (outermost ? best.solved > 0 : best.fits));
    if (fitting.length === 1) return fitting[0];
    if (fitting.length > 1) throw refuse.several(fitting.map(({ one }) => one));
    outermost ??= tried;
    left = left.filter((one) => !layer.includes(one));
  }
  if (outermost?.length === 1) return outermost[0];
  throw refuse.several(outermostOf(candidates, outline));
}

export function hasUsualName({ name }: Outlined, { functions }: Problem): boolean {
  const folded = (text: string): string => text.replaceAll('_', '').toLowerCase();
  return functions?.names?.map(folded).includes(folded(shortName(name))) ?? false;
}
