#!/usr/bin/env node
import yargs, { type Argv } from 'yargs';
import { hideBin } from 'yargs/helpers';
import { messageOf, UsageError } from '../core/errors.js';
import { VERSION } from '../system/package.js';
import { printable, withFullStop } from '../text/words.js';
import { checkCommand } from './check.js';
import { reworded } from './complaint.js';
import { convertCommand } from './convert.js';
import { diffCommand } from './diff.js';
import { downloadCommand } from './download.js';
import { refuseNegated } from './flags.js';
import { generateCommand } from './generate.js';
import { commandPrefix, remedyPhrase } from './invocation.js';
import { listCommand } from './list.js';
import { mergeCommand } from './merge.js';
import { profileCommand } from './profile.js';
import { replayCommand } from './replay.js';
import { reportCommand } from './report.js';
import { runCommand } from './run.js';
import { solveCommand } from './solve.js';
import './stdout.js';
import { refuseSwallowedFlags } from './swallowed-flags.js';

// yargs drops a lone `-`, and takes a pasted `--3-2-6--9...` for a flag. Such words pass it behind a mask, which is a
// character that no argument can have.
const MASK = '\0';
const isNoFlag = (word: string): boolean =>
  word === '-' || (/^-[^=]{15,}$/.test(word) && !/^--[a-z]+(-[a-z]+)*$/i.test(word));
const undisguise = (value: unknown): unknown =>
  Array.isArray(value) ? value.map(undisguise) : typeof value === 'string' ? value.replace(MASK, '') : value;

/** The flags of the command in hand: all as the keys of `key`, and those that take a value in `string`. */
const declared = () => (parser as unknown as { getOptions(): { key: object; string: string[] } }).getOptions();
const declaredFlags = (): string[] => Object.keys(declared().key);

const parser: Argv = yargs(hideBin(process.argv).map((word) => (isNoFlag(word) ? MASK + word : word)))
  .middleware((argv) => {
    refuseSwallowedFlags(declaredFlags(), hideBin(process.argv));
    refuseNegated(declared().string, argv);
    for (const key of Object.keys(argv)) argv[key] = undisguise(argv[key]);
  }, true)
  .scriptName(commandPrefix())
  .locale('en')
  .parserConfiguration({ 'parse-positional-numbers': false, 'dot-notation': false })
  .command(runCommand)
  .command(reportCommand)
  .command(solveCommand)
  .command(replayCommand)
  .command(checkCommand)
  .command(profileCommand)
  .command(diffCommand)
  .command(mergeCommand)
  .command(listCommand)
  .command(convertCommand)
  .command(generateCommand)
  .command(downloadCommand)
  .version(VERSION)
  .alias('help', 'h')
  .exitProcess(false)
  .strict()
  .wrap(Math.min(100, process.stdout.columns || 100))
  .fail((message, error) => {
    throw message ? new UsageError(reworded(message, declaredFlags())) : error;
  });

try {
  await parser.parseAsync();
} catch (error) {
  const remedies = error instanceof UsageError ? error.remedies.map(remedyPhrase) : [];
  const lines = messageOf(error).split('\n');
  if (remedies.length > 0 && lines.length === 1) lines[0] = withFullStop(lines[0]);
  console.error(`error: ${[...lines, ...remedies].map(printable).join(lines.length > 1 ? '\n' : ' ')}`);
  process.exitCode = 2;
}
