import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { now } from 'tinybench';
import { fillPlaceholders, placeholdersOf } from '../../../core/placeholders.js';
import type { Problem } from '../../../core/problem.js';
import { causeOf } from '../../../system/files.js';
import { endDescendants, endTree } from '../../../system/process-tree.js';
import { shellArgument, shellPath } from '../../../system/shell.js';
import { formatBytes } from '../../../text/words.js';
import type { Ending } from '../../ending.js';
import { type SentInstance, SolveFailure } from '../../protocol.js';
import type { Hints, Printed, Program } from './program.js';
import { type Command, programError, STDERR_KEPT, startShell, tailOf } from './shell.js';

/** Of what a program prints, the end is kept: this much, and this many times its input. */
const OUTPUT_KEPT = { bytes: 2 ** 22, timesInput: 20 };
const LARGEST_OUT_FILE = 2 ** 27;
/** How long a program's output may stay open after it has ended. */
const LINGER_MS = 200;

/** A program that gets its input through placeholders, answers, and exits. */
export class OneShotProgram implements Program {
  private readonly placeholders: Set<string>;
  private asked = 0;
  soFar?: Program['soFar'];

  constructor(
    private readonly command: Command,
    private readonly hints: Hints,
    private readonly problem: Problem,
  ) {
    this.placeholders = placeholdersOf(command.command);
  }

  ask(instance: SentInstance): Promise<Printed> {
    this.asked++;
    return this.run([instance]);
  }

  onUnread(error: unknown): void {
    if (this.asked > 1 || !(error instanceof SolveFailure)) return;
    if (error.failure.status === 'error') this.hints.failedAtOnce();
    else this.hints.give();
  }

  /** Only `{set}` takes more than one instance. After `limitMs` the program is ended, as if it had crashed. */
  async run(instances: SentInstance[], limitMs = Infinity): Promise<Printed> {
    // A folder for each start, since a process that an earlier one left running may still write to its files.
    const folder = mkdtempSync(join(this.command.folder, 'program-'));
    try {
      return await this.runIn(folder, instances, limitMs);
    } finally {
      discard(folder);
    }
  }

  private async runIn(folder: string, instances: SentInstance[], limitMs: number): Promise<Printed> {
    const out = join(folder, 'answer.txt');
    const inputs = instances.map(({ input }) => input);
    const { words, fed } = this.feed(folder, inputs);
    const command = fillPlaceholders(this.command.command, { ...words, out: shellPath(out) });
    // With {out} alone, the instance comes on standard input.
    const input = join(folder, 'input.txt');
    writeFileSync(input, Object.keys(words).length === 0 ? fed : '');
    const kept = OUTPUT_KEPT.bytes + OUTPUT_KEPT.timesInput * fed.length;
    const onStart = (output: Output): void => {
      let seen = '';
      this.soFar = () => {
        const sizes = `${output.bytes} ${statSync(out, { throwIfNoEntry: false })?.mtimeMs}`;
        const isNew = sizes !== seen;
        seen = sizes;
        return isNew
          ? wholeLinesOf(output.text()) + wholeLinesOf(existsSync(out) ? readAnswerFile(out) : '')
          : undefined;
      };
    };
    const printed = await runToEnd({ ...this.command, command }, input, kept, limitMs, onStart).catch((error) => {
      const advice = error.code === 'E2BIG' ? '. Use {file} in place of {instance}' : '';
      throw programError(`could not be started: ${causeOf(error)}${advice}`);
    });
    return { ...printed, fed, text: existsSync(out) ? `${printed.text}\n${readAnswerFile(out)}` : printed.text };
  }

  /** Writes the files that the command names. */
  private feed(folder: string, inputs: string[]): { words: Record<string, string>; fed: string } {
    const { problem, placeholders } = this;
    const words: Record<string, string> = placeholders.has('instance') ? { instance: shellArgument(inputs[0]) } : {};
    let fed = `${inputs.join('\n')}\n`;
    for (const name of ['set', 'file', 'grid'] as const) {
      if (!placeholders.has(name)) continue;
      const form = name === 'set' ? undefined : problem.programs?.[name];
      const path = join(folder, name + (form?.extension ?? '.txt'));
      fed = `${(form?.lines?.(problem.parse(inputs[0])) ?? inputs).join('\n')}\n`;
      writeFileSync(path, fed);
      words[name] = shellPath(path);
    }
    return { words, fed };
  }
}

function discard(folder: string): void {
  try {
    rmSync(folder, { force: true, recursive: true });
  } catch {
    // Windows keeps a file that is still open. It goes with the command's temporary folder.
  }
}

function wholeLinesOf(text: string): string {
  return text.slice(0, text.lastIndexOf('\n') + 1);
}

function readAnswerFile(path: string): string {
  if (statSync(path).size <= LARGEST_OUT_FILE) return readFileSync(path, 'utf8');
  throw programError(`wrote more than ${formatBytes(LARGEST_OUT_FILE)} to {out}`);
}

/** A program's standard output: how much there has been, and the end of it. */
interface Output {
  bytes: number;
  text(): string;
}

async function runToEnd(
  command: Command,
  inputFile: string,
  kept: number,
  limitMs: number,
  onStart: (output: Output) => void,
): Promise<Printed> {
  const { child, startedAt, drained, ...streams } = startShell(command, inputFile);
  const [output, stderr] = [{ bytes: 0, text: tailOf(streams.stdout, kept) }, tailOf(streams.stderr, STDERR_KEPT)];
  onStart(output);
  streams.stdout.on('data', ({ length }: Buffer) => {
    output.bytes += length;
  });
  const endAll = (): void => (process.platform === 'win32' ? endTree(Number(child.pid)) : endDescendants(process.pid));

  const limit = limitMs < 2 ** 31 ? setTimeout(endAll, limitMs) : undefined;
  const [code, signal] = await once(child, 'exit').finally(() => clearTimeout(limit));
  const roundTripNs = (now() - startedAt) * 1e6;
  // Something that it left running holds its output open.
  const linger = setTimeout(() => {
    if (process.platform !== 'win32') endAll();
    setImmediate(() => [streams.stdout.destroy(), streams.stderr.destroy()]);
  }, LINGER_MS);
  await drained;
  clearTimeout(linger);
  const ending: Ending = signal ?? code;
  return { text: output.text(), isCut: output.bytes > kept, roundTripNs, exit: { ending, stderr: stderr() } };
}
