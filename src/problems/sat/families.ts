// Formulas that are made by rule, each in its one-line form.
import { formatFormula } from './formula.js';

/** Each clause has three different variables, and each of them either sign. `random` is like `Math.random`. */
export function random3Sat(variables: number, clauses: number, random: () => number): string {
  if (variables < 3) throw new Error('a clause needs 3 variables');
  const clause = (): number[] => {
    const chosen = new Set<number>();
    while (chosen.size < 3) chosen.add(1 + Math.floor(random() * variables));
    return [...chosen].map((variable) => (random() < 0.5 ? variable : -variable));
  };
  return formatFormula(variables, Array.from({ length: clauses }, clause));
}

/** Each pigeon sits in a hole, and no two share one. */
export function pigeonhole(pigeons: number, holes: number): string {
  const upTo = (count: number): number[] => [...Array(count).keys()];
  const sits = (pigeon: number, hole: number): number => pigeon * holes + hole + 1;
  const seated = upTo(pigeons).map((pigeon) => upTo(holes).map((hole) => sits(pigeon, hole)));
  const apart = upTo(holes).flatMap((hole) =>
    upTo(pigeons).flatMap((one) => upTo(one).map((other) => [-sits(other, hole), -sits(one, hole)])),
  );
  return formatFormula(pigeons * holes, [...apart, ...seated]);
}
