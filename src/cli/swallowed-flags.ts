import { existsSync } from 'node:fs';
import { UsageError } from '../core/errors.js';
import { commandPrefix, isNpmScript } from './invocation.js';

/** npm takes these for short forms of its own flags, and leaves no trace of them but their values. */
const VALUES_LEFT = { n: /^\d{1,3}((\.\.|,)\d{1,3})*$/, format: /^(table|csv|json|markdown|line)$/ };

/** Without `--`, npm takes our flags for its own and passes them on only as `npm_config_*` variables. */
export function refuseSwallowedFlags(flags: string[], args: string[]): void {
  if (!isNpmScript()) return;
  const swallowed = flags.filter((flag) => isKeptByNpm(flag) || hasLeftValue(flag, args));
  if (swallowed.length === 0) return;
  const names = swallowed.map((flag) => `--${flag}`).join(', ');
  const advice = process.platform === 'win32' ? 'Put -- first, and in PowerShell type npm.cmd' : 'Put -- first';
  throw new UsageError(`npm kept ${names} for itself. ${advice}, as in: ${commandPrefix()} hard --solvers naive,mrv`);
}

function isKeptByNpm(flag: string): boolean {
  // npm takes --head as short for its own --heading.
  const value = process.env[`npm_config_${flag === 'head' ? 'heading' : flag.replaceAll('-', '_')}`];
  // Many an .npmrc holds a timeout in milliseconds.
  return value !== undefined && !(flag === 'timeout' && /^\d{4,}$/.test(value));
}

function hasLeftValue(flag: string, args: string[]): boolean {
  const form: RegExp | undefined = Object(VALUES_LEFT)[flag];
  return !args.some((word) => word.startsWith('--')) && args.some((word) => form?.test(word) && !existsSync(word));
}
