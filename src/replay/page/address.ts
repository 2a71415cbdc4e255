// The part of the page's address after `#`: problem=queens&instance=6&solver=naive&solver=mrv&goal=all&step=12
import { GOALS } from '../../core/solver.js';
import type { Choice } from '../page-data.js';

/** Browsers refuse an address that changes more than about ten times a second. */
const LEAST_PAUSE_MS = 125;
/** They also keep each one in their list of pages visited, so a race that plays changes it seldom. */
const PLAYING_PAUSE_MS = 1000;

/** What an address holds. One that is written by hand may leave out any of it. */
export interface Place extends Partial<Choice> {
  problem?: string;
  /** One for all the lanes, or one for each. */
  steps: number[];
  delayMs?: number;
}

export function formatAddress({ problem, input, labels = [], solvers, goal, steps, delayMs }: Place): string {
  const fields = {
    problem: [problem],
    instance: [input],
    name: labels,
    solver: solvers?.length === 0 ? [''] : (solvers ?? []),
    goal: [goal],
    delay: [delayMs],
    step: steps.every((step) => step === steps[0]) ? steps.slice(0, 1) : steps,
  };
  const pairs = Object.entries(fields).flatMap(([key, values]) =>
    values.flatMap((value) => (value === undefined ? [] : [[key, String(value)]])),
  );
  return `#${new URLSearchParams(pairs)}`;
}

/** Throws an Error that says what is wrong with it. */
export function parseAddress(hash: string): Place {
  const fields = new URLSearchParams(hash.slice(1));
  const all = (key: string): string[] | undefined => (fields.has(key) ? fields.getAll(key) : undefined);
  const numbers = (key: string): number[] =>
    fields.getAll(key).map((text) => {
      if (!/^\d{1,15}$/.test(text)) throw new Error(`its ${key} is "${text}", and not a whole number`);
      return Number(text);
    });
  const goal = GOALS.find((goal) => goal === fields.get('goal'));
  if (!goal && fields.has('goal')) throw new Error(`its goal is not one of ${GOALS.join(', ')}`);
  return {
    problem: all('problem')?.[0],
    input: all('instance')?.[0],
    labels: all('name'),
    solvers: all('solver')?.filter((name) => name !== ''),
    goal,
    steps: numbers('step'),
    delayMs: numbers('delay').at(0),
  };
}

/** Keeps the address up to date, without adding to the browser's history. */
export class AddressBar {
  private written = '';
  private writtenAt = -Infinity;
  private timer: number | undefined;

  /** Takes the address as it stands to mean this place, so that it is left alone until something changes. */
  accept(place: Place): void {
    clearTimeout(this.timer);
    this.written = formatAddress(place);
  }

  show(place: Place, isPlaying: boolean): void {
    clearTimeout(this.timer);
    const waitMs = this.writtenAt + (isPlaying ? PLAYING_PAUSE_MS : LEAST_PAUSE_MS) - performance.now();
    if (waitMs > 0) this.timer = window.setTimeout(() => this.write(place), waitMs);
    else this.write(place);
  }

  private write(place: Place): void {
    const address = formatAddress(place);
    if (address === this.written) return;
    [this.written, this.writtenAt] = [address, performance.now()];
    history.replaceState(null, '', address);
  }
}
