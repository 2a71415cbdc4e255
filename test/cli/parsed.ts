import run from '../../src/cli/commands/run.js';
import { lineOf, optionsIn } from '../../src/cli/line.js';
import { optionsOf } from '../../src/options/table.js';
import { BUNDLED_PROBLEMS } from '../../src/problems/index.js';

/** The options that these words give to `run`. */
export function parsed(...args: string[]) {
  return optionsIn(lineOf(args, [run]), { ...run.options, ...optionsOf(BUNDLED_PROBLEMS) });
}
