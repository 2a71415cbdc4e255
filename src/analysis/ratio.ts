import { bisect, mean, sampleStandardDeviation } from 'simple-statistics';

/** A ratio of times, with its 95% interval where there were enough rounds. */
export interface Ratio {
  value: number;
  interval?: Interval;
}

export interface Interval {
  low: number;
  high: number;
}

export type Verdict = 'faster' | 'slower' | 'tie' | 'undecided';

/** A smaller difference is not called one, however sure: code alignment alone can cause it. */
const LEAST_DIFFERENCE = 1.01;
const TIE_WIDTH = 0.03;
/** More change t by less than a part in a thousand, and take longer to sum. */
const MANY_DEGREES = 2000;

/** From one mean log ratio a round, by Student's t. */
export function ratioOf(logRatios: number[]): Ratio | undefined {
  const rounds = logRatios.length;
  if (rounds === 0) return undefined;
  const centre = mean(logRatios);
  if (rounds < ROUNDS_FOR_INTERVAL) return { value: Math.exp(centre) };
  return around(centre, studentT95(rounds - 1) * standardError(logRatios));
}

/** How a ratio changed between two runs, each with its own rounds: Welch's interval, on the smaller run's degrees. */
export function changeOf(before: number[], after: number[]): Ratio {
  const rounds = Math.min(before.length, after.length);
  const centre = mean(after) - mean(before);
  if (rounds < ROUNDS_FOR_INTERVAL) return { value: Math.exp(centre) };
  return around(centre, studentT95(rounds - 1) * Math.hypot(standardError(before), standardError(after)));
}

function standardError(values: number[]): number {
  return sampleStandardDeviation(values) / Math.sqrt(values.length);
}

function around(centre: number, margin: number): Ratio {
  return { value: Math.exp(centre), interval: { low: Math.exp(centre - margin), high: Math.exp(centre + margin) } };
}

export function inverseOf({ value, interval }: Ratio): Ratio {
  return { value: 1 / value, interval: interval && { low: 1 / interval.high, high: 1 / interval.low } };
}

export function verdictOf({ interval }: Ratio): Verdict {
  if (!interval) return 'undecided';
  if (interval.low > LEAST_DIFFERENCE) return 'faster';
  if (interval.high < 1 / LEAST_DIFFERENCE) return 'slower';
  return interval.low >= 1 - TIE_WIDTH && interval.high <= 1 + TIE_WIDTH ? 'tie' : 'undecided';
}

/** The t that Student's distribution stays within 95% of the time. */
export function studentT95(degrees: number): number {
  return bisect((t) => chanceWithin(t, Math.min(degrees, MANY_DEGREES)) - 0.95, 1, 13, 100, 1e-9);
}

/** For whole degrees of freedom, the distribution is a finite series in the angle whose tangent is t/√degrees. */
function chanceWithin(t: number, degrees: number): number {
  const angle = Math.atan(t / Math.sqrt(degrees));
  const odd = degrees % 2;
  let sum = 0;
  let term = Math.sin(angle) * Math.cos(angle) ** odd;
  for (let power = odd; power < degrees - 1; power += 2) {
    sum += term;
    term *= (Math.cos(angle) ** 2 * (power + 1)) / (power + 2);
  }
  return odd ? ((angle + sum) * 2) / Math.PI : sum;
}

/** With fewer rounds, a ratio has no interval. */
export const ROUNDS_FOR_INTERVAL = 3;
