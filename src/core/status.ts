const LIMITS = ['node-limit', 'timeout', 'stack-overflow', 'out-of-memory'] as const;
const NOT_RUN = ['unsupported', 'invalid', 'skipped'] as const;
const FAULTS = ['wrong', 'error'] as const;

export const STATUSES = ['ok', ...LIMITS, ...NOT_RUN, ...FAULTS] as const;
export type Status = (typeof STATUSES)[number];

export const TIME_SOURCES = ['measured', 'self-reported', 'round-trip'] as const;
export type TimeSource = (typeof TIME_SOURCES)[number];

export type { Invocation } from './placeholders.js';

export function isLimit(status: Status): boolean {
  return LIMITS.some((limit) => limit === status);
}

export function isFault(status: Status): boolean {
  return FAULTS.some((fault) => fault === status);
}
