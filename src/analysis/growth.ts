// How a solver's nodes grow with the size of the instances. docs/output.md states the rules.
import { linearRegression, linearRegressionLine, sampleCorrelation } from 'simple-statistics';
import { isLimit } from '../core/answers.js';
import type { GroupSummary, SolverSummary } from './group.js';
import type { SetSummary } from './summary.js';

export type Point = [size: number, nodes: number];

export type Law =
  /** As `n^degree * factor^n`. A factor of 1 makes it a polynomial, and a degree of 0 as well a constant. */
  | { kind: 'exact' | 'fitted'; degree: number; factor: number }
  /** The factor from one size to the next keeps rising. */
  | { kind: 'rising'; first: number; last: number };

/** A law, and the sizes between which it was seen to hold. */
export type Growth = Law & { from: number; to: number };

const FEWEST_FOR_EXACT = 4;
const FEWEST_FOR_FITTED = 5;
/** Counts below this follow some formula by chance: those of N-Queens open with 1, 2, 5, 16, as if they held 4^n. */
const TELLING_COUNT = 30;
/** The most by which the logarithm of a count may miss a fitted line. */
const MOST_MISS = 0.2;

export interface SharedGrowth {
  growth: Growth;
  solvers: SolverSummary[];
}

/** Solvers whose nodes grow in the same way share an entry. One whose nodes follow no law has none. */
export function growthsOf({ whole, groups }: SetSummary): SharedGrowth[] {
  const shared = new Map<string, SharedGrowth>();
  for (const [at, own] of whole.solvers.entries()) {
    const growth = growthOf(groups, at);
    const key = JSON.stringify(growth, (_, value) => (typeof value === 'number' ? value.toFixed(2) : value));
    if (growth) shared.set(key, { growth, solvers: [...(shared.get(key)?.solvers ?? []), own] });
  }
  return [...shared.values()];
}

/** From the sizes that the solver finished, up to the first at which a limit stopped it: beyond, it was only lucky. */
export function growthOf(groups: GroupSummary[], solver: number): Growth | undefined {
  const points: Point[] = [];
  for (const { size, solvers, common, instances } of groups.toSorted((a, b) => Number(a.size) - Number(b.size))) {
    const { statuses, fault, figures } = solvers[solver];
    if (fault) return undefined;
    if ([...statuses.keys()].some(isLimit)) break;
    const nodes = figures?.nodesMean;
    if (size !== undefined && nodes !== undefined && common.length === instances) points.push([size, nodes]);
  }
  return growthThrough(points);
}

/** The smallest sizes are often exceptions, so a law may hold without the first third of the points. */
export function growthThrough(points: Point[]): Growth | undefined {
  const larger = points.slice(-Math.max(FEWEST_FOR_FITTED, Math.ceil((2 * points.length) / 3)));
  for (const lawOf of [exactLaw, risingLaw, fittedLaw]) {
    for (const sizes of [points, larger]) {
      const part = lawOf === fittedLaw ? sizes.filter(([, nodes]) => nodes >= TELLING_COUNT) : sizes;
      const law = part.length >= (lawOf === exactLaw ? FEWEST_FOR_EXACT : FEWEST_FOR_FITTED) && lawOf(part);
      if (law) return { ...law, from: part[0][0], to: part[part.length - 1][0] };
    }
  }
  return undefined;
}

type Term = (n: number) => number;

const power =
  (degree: number, factor = 1): Term =>
  (n) =>
    n ** degree * factor ** n;

/** The terms of each formula that is tried, beside a constant. The last is the one that leads. */
const FORMULAS = [
  ...[1, 2, 3, 4, 5, 6].map((degree) => ({
    degree,
    factor: 1,
    terms: Array.from({ length: degree }, (_, below) => power(below + 1)),
  })),
  ...[2, 3, 4].flatMap((factor) => [
    { degree: 0, factor, terms: [power(1), power(0, factor)] },
    { degree: 1, factor, terms: [power(0, factor), power(1, factor)] },
  ]),
];

/** Counts are exact, so many follow a formula to the last digit, however much its lower terms weigh. */
function exactLaw(points: Point[]): Law | undefined {
  if (points.every(([, nodes]) => nodes === points[0][1])) return { kind: 'exact', degree: 0, factor: 1 };
  const isTelling = points.some(([, nodes]) => nodes >= TELLING_COUNT);
  const formula = FORMULAS.find(({ terms }) => {
    const [first, ...others] = leadingCoefficients(points, terms);
    return others.length > (isTelling ? 0 : 1) && others.every((other) => Math.abs(other - first) < 1e-7 * first);
  });
  return formula && { kind: 'exact', degree: formula.degree, factor: formula.factor };
}

/** For each run of neighbouring points, the last term's coefficient in the formula through them: divided differences. */
function leadingCoefficients(points: Point[], terms: Term[]): number[] {
  let rows = [...terms.map((term) => points.map(([size]) => term(size))), points.map(([, nodes]) => nodes)];
  while (rows.length > 1) {
    const [term, ...rest] = rows;
    rows = rest.map((row) => row.slice(1).map((next, at) => (next - row[at]) / (term[at + 1] - term[at])));
  }
  return rows[0];
}

function factorPerStep([size, nodes]: Point, [nextSize, nextNodes]: Point): number {
  return (nextNodes / nodes) ** (1 / (nextSize - size));
}

function risingLaw(points: Point[]): Law | undefined {
  const factors = points.slice(1).map((point, at) => factorPerStep(points[at], point));
  const [first, before, last] = [factors[0], ...factors.slice(-2)];
  const isSteady = factors.every((factor, at) => factor > 2 && factor > 0.9 * (factors[at - 1] ?? 0));
  const isStillRising = last > 1.02 * before && last > 1.1 * first;
  const isRising = isSteady && isStillRising && sampleCorrelation([...factors.keys()], factors) > 0.85;
  return isRising ? { kind: 'rising', first, last } : undefined;
}

/** A straight line through the logarithms: against n for an exponential, against log n for a power. */
function fittedLaw(points: Point[]): Law | undefined {
  const [start, middle, end] = [0, points.length >> 1, points.length - 1].map((at) => points[at]);
  const [exponential, polynomial] = [lineThrough(points, (n) => n), lineThrough(points, Math.log)];
  const beats = (line: Line, rival: Line): boolean => line.miss < MOST_MISS && 3 * line.miss < rival.miss;

  const drift = factorPerStep(middle, end) / factorPerStep(start, middle);
  if (beats(exponential, polynomial) && end[1] > 8 * start[1] && Math.abs(drift - 1) < 0.04) {
    return { kind: 'fitted', degree: 0, factor: Math.exp(exponential.slope) };
  }
  // A fraction is more likely a whole degree under the weight of lower terms, and would mislead.
  const degree = Math.round(polynomial.slope);
  const isWhole = degree > 0 && Math.abs(polynomial.slope - degree) < 0.1;
  return beats(polynomial, exponential) && isWhole ? { kind: 'fitted', degree, factor: 1 } : undefined;
}

interface Line {
  slope: number;
  /** By how much it misses the furthest point. */
  miss: number;
}

function lineThrough(points: Point[], scale: (size: number) => number): Line {
  const scaled = points.map(([size, nodes]) => [scale(size), Math.log(nodes)]);
  const line = linearRegression(scaled);
  const heightAt = linearRegressionLine(line);
  return { slope: line.m, miss: Math.max(...scaled.map(([x, y]) => Math.abs(y - heightAt(x)))) };
}
