// `--fail-above`, which makes a command a gate for CI.
import type { Gate } from '../analysis/gate.js';
import { type Flags, parsed, VALUE } from './flags.js';

export const GATE_FLAG = {
  ...VALUE,
  describe:
    'Exit 1 if nodes or time rise by more, an instance is lost, or a row is wrong or error; 3 if that cannot be told',
} as const;

export const GATE_STATUS: Record<Gate['outcome'], number> = { passed: 0, failed: 1, 'not-compared': 3 };

/** The rise that is allowed, as a fraction. */
export function allowedRise(argv: Flags): number | undefined {
  return parsed(argv, 'fail-above', 'a percentage, as in 5%', (text) =>
    /^(0|\d+(\.\d+)?%)$/.test(text) ? Number.parseFloat(text) / 100 : undefined,
  );
}
