import { SingleBar } from 'cli-progress';
import type { Progress } from '../../bench/progress.js';
import { formatSeconds, printable, shorten } from '../../text/words.js';

const LONG_RUN_SECONDS = 600;
const PHASE_NAMES = { count: 'counting', time: 'timing' };

/** On standard error: a bar on a terminal, and elsewhere a plain line now and then. */
export class ProgressDisplay {
  private readonly started = performance.now();
  private bar?: SingleBar;
  private stage = '';
  private nextLine = 0;
  private hasWarned = false;

  update({ set, pass, done, secondsLeft }: Progress): void {
    const elapsedMs = performance.now() - this.started;
    if (secondsLeft !== undefined && !this.hasWarned && elapsedMs / 1000 + secondsLeft > LONG_RUN_SECONDS) {
      this.hasWarned = true;
      this.clear();
      console.error(
        `This run will take over ten minutes: about ${formatSeconds(secondsLeft)} more for ${printable(set)}.\n` +
          'For a shorter one, use --sample K, fewer --solvers or lower limits. Ctrl-C keeps what is done.',
      );
    }

    const stage = `${shorten(printable(set), 24)}: ${PHASE_NAMES[pass]}`;
    const left = secondsLeft === undefined ? '' : `, about ${formatSeconds(secondsLeft)} left`;
    if (process.stderr.isTTY) {
      this.bar ??= startBar({ stage, left });
      this.bar.update(done, { stage, left });
    } else if (stage !== this.stage || elapsedMs >= this.nextLine) {
      console.error(stage === this.stage ? `${stage}, ${Math.floor(100 * done)}%${left}` : stage);
      this.nextLine = elapsedMs + Math.max(15_000, elapsedMs / 10);
    }
    this.stage = stage;
  }

  /** Makes way for other output. The next update brings the bar back. */
  clear(): void {
    this.bar?.stop();
    this.bar = undefined;
  }
}

function startBar(payload: object): SingleBar {
  const bar = new SingleBar({
    format: '{stage} {bar} {percentage}%{left}',
    barsize: 20,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    clearOnComplete: true,
    // Seldom, since drawing shares the machine with whatever is being timed.
    fps: 4,
    // Cut the line to fit, in place of switching the terminal's wrapping off, which a kill would leave off.
    linewrap: true,
    gracefulExit: false,
  });
  bar.start(1, 0, payload);
  return bar;
}
