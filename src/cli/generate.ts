import { setImmediate } from 'node:timers/promises';
import type { Argv, CommandModule } from 'yargs';
import { UsageError } from '../core/errors.js';
import type { Generated } from '../core/problem.js';
import { BUNDLED_PROBLEMS } from '../problems/index.js';
import { MAX_INSTANCES } from '../sets/limits.js';
import { type Flags, VALUE, wholeNumber } from './flags.js';
import { optionsOf } from './options.js';
import { isRead, print, write } from './stdout.js';

const DEFAULT_COUNT = 10;

const KINDS = BUNDLED_PROBLEMS.flatMap(({ title, generator }) =>
  generator
    ? Object.entries(generator.kinds).map(([name, about]) => ({ name, about: `${title}: ${about}`, generator }))
    : [],
);

function builder(yargs: Argv): Argv {
  return yargs
    .positional('kind', { type: 'string', describe: 'One of the kinds below' })
    .options({
      count: { ...VALUE, describe: 'How many instances', defaultDescription: String(DEFAULT_COUNT) },
      seed: { ...VALUE, describe: 'The same seed gives the same instances', defaultDescription: '1' },
      size: { ...VALUE, describe: 'Side of the grid', defaultDescription: '9' },
    })
    .example('$0 generate hard --count 5 --seed 42', 'Five hard puzzles')
    .example('$0 generate unique --size 16', 'Ten 16x16 puzzles')
    .epilogue(['Kinds:', ...KINDS.map(({ name, about }) => `  ${name.padEnd(13)}${about}`)].join('\n'));
}

/** The comment lines that open a generated file. */
export function headerOf(kind: string, count: number, { options, about }: Generated): string {
  const flags = Object.entries({ count, ...options }).map(([name, value]) => `--${name} ${value}`);
  return `# backtrack-bench generate ${kind} ${flags.join(' ')}\n# ${about}\n`;
}

async function handler(argv: Flags): Promise<void> {
  const kind = KINDS.find(({ name }) => name === argv.kind);
  if (!kind)
    throw new UsageError(`"${argv.kind}" is no kind. Choose from: ${KINDS.map(({ name }) => name).join(', ')}.`);
  const count = wholeNumber(argv, 'count', 1, MAX_INSTANCES) ?? DEFAULT_COUNT;
  const generated = await kind.generator.open(kind.name, optionsOf(argv));

  const { SingleBar } = await import('cli-progress');
  // On a terminal the instances themselves show the progress, and a bar would be drawn among them.
  const format = process.stderr.isTTY ? '{bar} {value} of {total}' : 'generated {value} of {total}';
  const bar = process.stdout.isTTY ? undefined : new SingleBar({ format, noTTYOutput: true, linewrap: true });
  write(headerOf(kind.name, count, generated));
  bar?.start(count, 0);
  for (let position = 1; position <= count && isRead(); position++) {
    await print(generated.line(position));
    bar?.increment();
    // Lets the bar's timer run, and a closed pipe be noticed.
    await setImmediate();
  }
  bar?.stop();
}

export const generateCommand: CommandModule = {
  command: 'generate <kind>',
  describe: 'Print instances made from a seed, the same on every machine',
  builder,
  handler,
};
