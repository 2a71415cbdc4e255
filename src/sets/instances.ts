import type { Warn } from '../core/errors.js';
import type { KnownAnswer, SetInstance } from '../core/instance-set.js';
import type { Problem } from '../core/problem.js';
import type { ReadInstance } from '../core/reader.js';
import { plural, printable, shorten } from '../text/words.js';
import type { PositionedInstance } from './selection.js';

const MAX_NAME_LENGTH = 80;

/** Gives each instance a name of its own, and works out what is known of its solutions. `source` is a user's set. */
export function instancesOf(
  kept: PositionedInstance[],
  problem: Problem,
  { known: knownOfAll, source }: { known?: KnownAnswer; source?: string },
  warn: Warn,
): SetInstance[] {
  const names = distinctNames(kept);
  const disproved: string[] = [];
  const instances = kept.map(({ instance }, index): SetInstance => {
    let known = instance.known ? { ...instance.known, source, line: source ? instance.line : undefined } : knownOfAll;
    if (instance.solution !== undefined) {
      if (!solves(problem, instance, instance.solution)) disproved.push(names[index]);
      else if (known?.atMost === 0) {
        const where = known.line ? ` on line ${known.line}` : '';
        warn(`${problem.noun} ${names[index]}${where} is said to have no solution, yet the one beside it is right.`);
        known = { atLeast: 1 };
      } else known ??= { atLeast: 1 };
    }
    const { input, n } = instance;
    const labels = instance.labels?.map((label) => shorten(printable(label), MAX_NAME_LENGTH));
    // Spreading each optional field would take much of the time of a large set.
    const named: SetInstance = { name: names[index], input };
    if (known) named.known = known;
    if (n) named.n = n;
    if (labels) named.labels = labels;
    return named;
  });
  if (disproved.length > 0) {
    warn(
      `ignored ${plural(disproved.length, 'wrong solution')}, starting with that of ${problem.noun} ${disproved[0]}.`,
    );
  }
  return instances;
}

function solves(problem: Problem, { input }: ReadInstance, word: string): boolean {
  const instance = problem.parse(input);
  const solution = problem.solutions.parse(word, instance);
  return solution !== undefined && problem.verify(instance, solution) === undefined;
}

/** A name that several instances share is followed by the position: `easy #3`. */
function distinctNames(kept: PositionedInstance[]): string[] {
  if (kept.every(({ instance }) => instance.name === undefined)) return kept.map(({ position }) => String(position));
  const names = kept.map(
    ({ instance, position }) => shorten(printable(instance.name ?? '').trim(), MAX_NAME_LENGTH) || String(position),
  );
  const uses = new Map<string, number>();
  for (const name of names) uses.set(name, (uses.get(name) ?? 0) + 1);
  return names.map((name, index) => {
    if (uses.get(name) === 1) return name;
    let numbered = name;
    while (uses.has(numbered)) numbered += ` #${kept[index].position}`;
    return numbered;
  });
}
