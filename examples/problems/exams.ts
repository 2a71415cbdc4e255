// An exam timetable. Each day has three sittings. No student has two exams at one sitting, or three on one day.
// The instances are in exams.txt, and any file of such lines can be named as a set.
import { readFileSync } from 'node:fs';
import { allDifferent, type Constraint, type Constraints, defineProblem } from 'backtrack-bench';

const DAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri'];
const HOURS = ['9:00', '12:00', '15:00'];

/** For each student, the exams that they take, by their place in `exams`. */
type Term = { days: number; exams: string[]; students: number[][] };

/** `2 days: Maths, Physics; Maths, Art, Music` has two students. */
function parse(line: string): Term {
  const [, days, rest] = line.match(/^([1-5]) *days? *:(.*\w.*)$/i) ?? [];
  if (!days) throw new Error('give 1 to 5 days and each student\'s exams, as in "2 days: Maths, Art; Maths, Music"');
  const lists = rest.split(';').map((list) => list.split(',').flatMap((exam) => exam.trim() || []));
  // "maths" is the same exam as "Maths".
  const keys = [...new Set(lists.flat().map((exam) => exam.toLowerCase()))];
  const numberOf = (exam: string): number => keys.indexOf(exam.toLowerCase());
  const exams: string[] = [];
  for (const exam of lists.flat()) exams[numberOf(exam)] ??= exam;
  return { days: Number(days), exams, students: lists.map((list) => [...new Set(list.map(numberOf))]) };
}

/** A value is a sitting: 0 to 2 on the first day, 3 to 5 on the second, and so on. */
const dayOf = (sitting: number): number => Math.floor(sitting / HOURS.length);

/** A constraint for each three of these exams. */
function neverThreeInADay(exams: number[]): Constraint[] {
  const triples = exams.flatMap((a) => exams.flatMap((b) => exams.map((c) => [a, b, c])));
  return triples
    .filter(([a, b, c]) => a < b && b < c)
    .map((variables) => ({ variables, holds: (a, b, c) => dayOf(a) !== dayOf(b) || dayOf(b) !== dayOf(c) }));
}

const sittingsOf = (days: number): string[] =>
  DAYS.slice(0, days).flatMap((day) => HOURS.map((hour) => `${day} ${hour}`));

function constraints({ days, exams, students }: Term): Constraints {
  const sittings = sittingsOf(days);
  return {
    domains: exams.map(() => [...sittings.keys()]),
    constraints: students.flatMap((taken) => [...allDifferent(taken), ...neverThreeInADay(taken)]),
    names: exams,
    valueNames: sittings,
  };
}

function draw({ days, exams }: Term, timetable: (number | undefined)[]): string[][] {
  const examsAt = (sitting: number): string => exams.filter((_, exam) => timetable[exam] === sitting).join(', ');
  return sittingsOf(days).map((name, sitting) => [name, examsAt(sitting) || '-']);
}

const lines = readFileSync(new URL('exams.txt', import.meta.url), 'utf8').split('\n');

export default defineProblem({
  name: 'exams',
  parse,
  constraints,
  draw,
  sets: { terms: lines.filter((line) => line.trim() !== '' && !line.startsWith('#')) },
  picks: { replay: { instance: 'terms/4' } },
});
