// `--fail-above`, which makes a command a gate for CI.
import { type Flags, parsed, VALUE } from './flags.js';

export const GATE_FLAG = {
  ...VALUE,
  describe: 'Exit 1 if nodes or time rise by more, an instance is lost, or a row is wrong or error',
} as const;

/** The rise that is allowed, as a fraction. */
export function allowedRise(argv: Flags): number | undefined {
  return parsed(argv, 'fail-above', 'a percentage, as in 5%', (text) =>
    /^(0|\d+(\.\d+)?%)$/.test(text) ? Number.parseFloat(text) / 100 : undefined,
  );
}
