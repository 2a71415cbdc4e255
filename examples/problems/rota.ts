// A rota with one person on each day's early shift and one on its late shift. Nobody works twice in a day, or early
// after a late shift. It should be fair, and keep to people's wishes. There is no solver: the constraints are enough.
//
//   npm run bench -- --problem ./examples/problems/rota.ts
import { allDifferent, type Constraints, type Cost, defineProblem } from 'backtrack-bench';

const DAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const TIMES = ['early', 'late'];

/** `dislikes` are days and times, in small letters. */
type Team = { days: number; people: { name: string; dislikes: string[] }[] };

/** In `3 days: Ann not Mon late; Bo; Cy not Wed`, Ann would rather not work on Monday, or late. */
function parse(line: string): Team {
  const [, days, rest] = line.match(/^([1-7]) *days? *:(.*\w.*)$/i) ?? [];
  if (!days) throw new Error('give 1 to 7 days and the people, as in "3 days: Ann not Mon late; Bo; Cy not Wed"');
  const people = rest.split(';').flatMap((part) => {
    const [name, wishes = ''] = part.trim().split(/ +not +(.*)/i);
    const dislikes = wishes.toLowerCase().match(/[^\s,]+/g) ?? [];
    const odd = dislikes.find((word) => ![...DAYS, ...TIMES].some((known) => known.toLowerCase() === word));
    if (odd) throw new Error(`"${odd}" is not one of ${[...DAYS, ...TIMES].join(', ')}`);
    return name ? { name, dislikes } : [];
  });
  return { days: Number(days), people };
}

/** A variable is a shift, in the order of time, and its value is a person. */
function constraints({ days, people }: Team): Constraints {
  const names = DAYS.slice(0, days).flatMap((day) => TIMES.map((time) => `${day} ${time}`));
  const shifts = [...names.keys()];
  // A shift costs 3 for each wish that it goes against.
  const wishes = shifts.map((shift): Cost => {
    const words = names[shift].toLowerCase().split(' ');
    return {
      variables: [shift],
      cost: (person) => 3 * words.filter((word) => people[person].dislikes.includes(word)).length,
    };
  });
  // Each two shifts of one person cost 1, which is least when the work is shared evenly.
  const fairness = shifts.flatMap((later) =>
    shifts.slice(0, later).map((earlier): Cost => ({ variables: [earlier, later], cost: (a, b) => (a === b ? 1 : 0) })),
  );
  return {
    domains: shifts.map(() => [...people.keys()]),
    constraints: shifts.slice(1).flatMap((shift) => allDifferent([shift - 1, shift])),
    costs: [...wishes, ...fairness],
    names,
    valueNames: people.map(({ name }) => name),
  };
}

function draw({ days, people }: Team, rota: (number | undefined)[]): string[][] {
  const rows = TIMES.map((time, at) => [
    time,
    ...DAYS.slice(0, days).map((_, day) => people[rota[2 * day + at] ?? -1]?.name ?? '?'),
  ]);
  return [['', ...DAYS.slice(0, days)], ...rows];
}

export default defineProblem({
  name: 'rota',
  parse,
  constraints,
  draw,
  sets: {
    teams: [
      { name: 'two-days', input: '2 days: Ann not Mon; Bo not late; Cy not Tue early', best: 1 },
      { name: 'short-week', input: '4 days: Ann not Mon late; Bo not Tue Wed; Cy not early; Di not Thu' },
      { name: 'week', input: '5 days: Ann not late; Bo not Mon Fri; Cy not early Wed; Di not Mon Tue late' },
      { name: 'alone', input: '1 day: Ann', count: 0 },
    ],
  },
  picks: { replay: { solvers: ['csp', 'csp-mrv'] } },
});
