import { setImmediate } from 'node:timers/promises';
import { UsageError } from '../../core/errors.js';
import { MAX_INSTANCES } from '../../core/instance-set.js';
import type { Problem } from '../../core/problem.js';
import type { Generated, Generator } from '../../core/reader.js';
import { wholeFrom } from '../../options/kinds.js';
import { SET_OPTIONS } from '../../options/table.js';
import { BUNDLED_PROBLEMS } from '../../problems/index.js';
import { command, withProblems } from '../command.js';
import { isRead, print, write } from '../stdout.js';

const DEFAULT_COUNT = 10;

function kindsOf(problems: Problem[]): { name: string; about: string; generator: Generator }[] {
  return problems.flatMap(({ title, files: { generator } = {} }) =>
    generator
      ? Object.entries(generator.kinds).map(([name, about]) => ({ name, about: `${title}: ${about}`, generator }))
      : [],
  );
}

/** The comment lines that open a generated file. */
export function headerOf(kind: string, count: number, { options, about }: Generated): string {
  const flags = Object.entries({ count, ...options }).map(([name, value]) => `--${name} ${value}`);
  return `# backtrack-bench generate ${kind} ${flags.join(' ')}\n# ${about}\n`;
}

export default command({
  name: 'generate',
  about: 'Print instances made from a seed, the same on every machine',
  takes: { '<kind>': 'One of the kinds below' },
  options: {
    count: { ...wholeFrom(1, MAX_INSTANCES), about: 'How many instances', byDefault: String(DEFAULT_COUNT) },
    seed: { ...SET_OPTIONS.seed, about: 'The same seed gives the same instances' },
    problem: SET_OPTIONS.problem,
  },
  examples: {
    'generate hard --count 5 --seed 42': 'Five hard puzzles',
    'generate unique --size 16': 'Ten 16x16 puzzles',
  },
  epilogue: ['Kinds:', ...kindsOf(BUNDLED_PROBLEMS).map(({ name, about }) => `  ${name.padEnd(13)}${about}`)].join(
    '\n',
  ),
  async run({ count = DEFAULT_COUNT, ...options }, [wanted]) {
    const kinds = kindsOf(await withProblems(options, async (problems) => problems));
    const kind = kinds.find(({ name }) => name === wanted);
    const choice =
      kinds.length > 0 ? `Choose from: ${kinds.map(({ name }) => name).join(', ')}` : 'The problem has no generator';
    if (!kind) throw new UsageError(`no kind of instance is called "${wanted}". ${choice}.`);
    const { problem: _, ...asked } = options;
    const generated = await kind.generator.open(kind.name, asked);
    const idle = Object.keys(asked).find((name) => !(name in generated.options));
    if (idle) throw new UsageError(`${kind.name} takes no --${idle}.`);

    const { SingleBar } = await import('cli-progress');
    // On a terminal the instances themselves show the progress, and a bar would be drawn among them.
    const format = process.stderr.isTTY ? '{bar} {value} of {total}' : 'generated {value} of {total}';
    const bar = process.stdout.isTTY ? undefined : new SingleBar({ format, noTTYOutput: true, linewrap: true });
    write(headerOf(kind.name, count, generated));
    bar?.start(count, 0);
    try {
      for (let position = 1; position <= count && isRead(); position++) {
        await print(generated.line(position));
        bar?.increment();
        // Lets the bar's timer run, and a closed pipe be noticed.
        await setImmediate();
      }
    } finally {
      // Its timer would keep the process alive.
      bar?.stop();
    }
  },
});
