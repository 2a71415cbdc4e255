// A run as the terminal sees it: the plan in a line, progress, each table when it is ready, and Ctrl-C.

import { diffVersions, faultsIn } from '../../analysis/diff.js';
import type { Finding } from '../../analysis/findings/finding.js';
import { setFindings } from '../../analysis/findings/index.js';
import { gateOf } from '../../analysis/gate.js';
import { type RunRequest, runBenchmark } from '../../bench/run.js';
import type { Run } from '../../record/run.js';
import { gateSentences } from '../../report/diff.js';
import { LAYOUTS } from '../../report/document.js';
import { instancesPhrase } from '../../report/phrases.js';
import { plural, printable } from '../../text/words.js';
import { asInvoked, reproduction } from '../advice/reproduction.js';
import { GATE_STATUS } from '../flags.js';
import { INTERRUPTED, onInterrupt, remedyPhrase, warn } from '../invocation.js';
import { print, tellerFor, write } from '../stdout.js';
import { ProgressDisplay } from './progress.js';
import { advice, type Presentation, present, terminal } from './summary.js';

/** Under npm one Ctrl-C arrives twice, from the terminal and from npm. */
const ECHO_MS = 500;

/** With `allowed`, a rise as a fraction, the run is a gate on each solver against its old version. */
export async function runAndShow(request: RunRequest, presentation: Presentation, allowed?: number): Promise<void> {
  const progress = new ProgressDisplay();
  const interruption = new AbortController();
  /** Set while there is work that could be continued. */
  let resumable: string | undefined;
  let interruptedAt = 0;
  const interrupt = (): void => {
    if (resumable === undefined) process.exit(INTERRUPTED);
    if (!interruption.signal.aborted) {
      interruptedAt = performance.now();
      interruption.abort();
      progress.clear();
      console.error('Stopped. Writing the reports; Ctrl-C again skips them.');
    } else if (performance.now() - interruptedAt > ECHO_MS) {
      sayInterrupted(resumable);
      process.exit();
    }
  };
  // The plan runs a user's problem in this thread. Were that to loop, no listener would ever get to hear Ctrl-C.
  const listensLate = 'options' in request && request.options.problem !== undefined;
  if (!listensLate) onInterrupt(interrupt);

  const findings: Finding[] = [];
  let printed = 0;
  try {
    const { folder, summary } = await runBenchmark(request, {
      adviseOn: reproduction,
      advice,
      needsIntervals: allowed !== undefined,
      signal: interruption.signal,
      tell: tellerFor(presentation.format),
      warn: (message) => {
        progress.clear();
        warn(message);
      },
      onStart: (run, folder) => {
        resumable = folder;
        if (listensLate) onInterrupt(interrupt);
        console.error(`${terminal.notes([planLine(run, 'resume' in request)])}\n`);
      },
      onProgress: (state) => progress.update(state),
      onSetDone: (set, run) => {
        progress.clear();
        if ((presentation.format ?? 'table') !== 'table') return;
        findings.push(...setFindings(set, run, findings));
        write(asInvoked(terminal.set(set, run, findings, presentation.details)));
        printed++;
      },
    });
    progress.clear();
    resumable = undefined;
    const { finished } = summary.run;
    process.exitCode = Number(faultsIn(summary).length > 0);
    await present(summary, folder, { ...presentation, printed });
    if (!finished) sayInterrupted(folder);
    if (!finished || allowed === undefined) return;
    const diff = diffVersions(summary);
    const gate = gateOf(diff, allowed);
    process.exitCode = GATE_STATUS[gate.outcome];
    showGate(gateSentences(gate, diff), presentation);
  } finally {
    progress.clear();
  }
}

function showGate(sentences: string[], { format }: Presentation): void {
  if (format === 'markdown' || format === 'latex') print(`\n${LAYOUTS[format].sentences(sentences)}`);
  else console.error(terminal.notes(sentences));
}

function sayInterrupted(folder: string): void {
  console.error(printable(`Interrupted. ${remedyPhrase({ do: 'resume', folder })}`));
  process.exitCode = INTERRUPTED;
}

function planLine({ sets, finished, header }: Run, isResumed: boolean): string {
  if (finished) return 'This run is complete already.';
  const solvers = new Set(sets.flatMap(({ plan }) => plan.solvers.map(({ name }) => name)));
  const sizes = sets.map(({ plan, instances }) => `${plan.name} (${instancesPhrase(plan, instances)})`);
  const verb = isResumed ? 'Resuming' : header.options.countOnly ? 'Counting' : 'Counting and timing';
  return `${verb} ${plural(solvers.size, 'solver')} on ${sizes.join(', ')}.`;
}
