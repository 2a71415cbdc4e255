#!/usr/bin/env node
import { messageOf, UsageError } from '../core/errors.js';
import { withWebAssemblyRemedy } from '../system/address-space.js';
import { VERSION } from '../system/package.js';
import { printable, withFullStop } from '../text/words.js';
import { allOptionsOf, runCommand } from './command.js';
import check from './commands/check.js';
import convert from './commands/convert.js';
import diff from './commands/diff.js';
import download from './commands/download.js';
import generate from './commands/generate.js';
import list from './commands/list.js';
import merge from './commands/merge.js';
import profile from './commands/profile.js';
import replay from './commands/replay.js';
import report from './commands/report.js';
import run from './commands/run.js';
import solve from './commands/solve.js';
import { remedyPhrase } from './invocation.js';
import { lineOf } from './line.js';
import { print } from './stdout.js';

const COMMANDS = [run, report, solve, replay, check, profile, diff, merge, list, convert, generate, download];

async function main(args: string[]): Promise<void> {
  const line = lineOf(args, COMMANDS);
  const flags = line.flags.map(({ name }) => name);
  const wantsHelp = flags.includes('help') || flags.includes('h') || line.words.includes('help');
  line.words = line.words.filter((word) => word !== 'help');
  const named = COMMANDS.find(({ name }) => name === line.words[0]);
  if (named) line.words.shift();
  const command = named ?? run;
  if (wantsHelp) {
    const { helpOf } = await import('./help.js');
    await print(helpOf(command, await allOptionsOf(command, line), named ? [] : COMMANDS));
  } else if (flags.includes('version')) await print(VERSION);
  else await runCommand(command, line, args);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  const remedies = error instanceof UsageError ? error.remedies.map(remedyPhrase) : [];
  const lines = withWebAssemblyRemedy(messageOf(error)).split('\n');
  if (remedies.length > 0 && lines.length === 1) lines[0] = withFullStop(lines[0]);
  console.error(`error: ${[...lines, ...remedies].map(printable).join(lines.length > 1 ? '\n' : ' ')}`);
  process.exitCode = 2;
}
