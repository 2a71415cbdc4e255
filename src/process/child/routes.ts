// What `check` needs to explain a missed solution: how one search reached it, and how near another came.
import { type Furthest, type Route, SolveFailure, type Step } from '../protocol.js';
import type { StepListener } from './driver.js';

const MOST_ROUTES = 2000;

/** The steps of a search that stand, each with a note. */
class Trail<Note> {
  readonly entries: { step: Step; isPlaced: boolean; note: Note }[] = [];

  get steps(): Step[] {
    return this.entries.map(({ step }) => step);
  }

  /** Takes back the placement of this variable, if one stands, and all that came after it. */
  undo(variable: number): void {
    const at = this.entries.findLastIndex(({ step, isPlaced }) => isPlaced && step[0] === variable);
    if (at >= 0) this.entries.length = at;
  }
}

/** Prints the route to each solution, and stops the search once there are enough. */
export function routePrinter(print: (line: string) => void): StepListener {
  const trail = new Trail<undefined>();
  let routes = 0;
  return {
    place: (variable, value) => trail.entries.push({ step: [variable, value], isPlaced: true, note: undefined }),
    force: (variable, value) => trail.entries.push({ step: [variable, value], isPlaced: false, note: undefined }),
    undo: (variable) => trail.undo(variable),
    solution(values) {
      if (++routes > MOST_ROUTES) throw new SolveFailure({ status: 'node-limit', message: 'it has shown enough' });
      print(JSON.stringify({ solution: Array.from(values), steps: trail.steps } satisfies Route));
    },
  };
}

/** Finds the longest run of steps that all agree with one of the routes, in any order. */
export class Follower implements StepListener {
  /** The note on a step is the routes that agree with it, and with all the steps before it. */
  private readonly trail = new Trail<number[]>();
  private readonly all: number[];
  private readonly values: Map<number, number>[];
  private readonly lengths: number[];
  private readonly completed = new Set<number>();
  private furthest: Omit<Furthest, 'completed'> = { route: 0, taken: [], tried: [] };
  private hasStepped = false;

  constructor(
    routes: Route[],
    private readonly print: (line: string) => void,
  ) {
    this.all = [...routes.keys()];
    this.lengths = routes.map(({ solution, steps }) => steps.length || solution.length);
    this.values = routes.map(({ solution, steps }) => new Map([...solution.entries(), ...steps]));
  }

  place(variable: number, value: number): void {
    // A solver that forgets to undo has still left the earlier value.
    this.trail.undo(variable);
    this.take([variable, value], true);
  }

  force(variable: number, value: number): void {
    this.take([variable, value], false);
  }

  undo(variable: number): void {
    this.trail.undo(variable);
  }

  finish(): void {
    if (this.hasStepped) this.print(JSON.stringify({ ...this.furthest, completed: [...this.completed] }));
  }

  private take(step: Step, isPlaced: boolean): void {
    const { trail, furthest } = this;
    const latest = trail.entries.at(-1);
    const routes = (latest?.note ?? this.all).filter((route) => this.values[route].get(step[0]) === step[1]);
    trail.entries.push({ step, isPlaced, note: routes });
    this.hasStepped = true;
    for (const route of routes) if (trail.entries.length >= this.lengths[route]) this.completed.add(route);
    if (routes.length > 0) {
      if (trail.entries.length > furthest.taken.length)
        this.furthest = { route: routes[0], taken: trail.steps, tried: [] };
    } else if (latest?.step === furthest.taken.at(-1)) {
      if (isPlaced) furthest.tried.push(step);
      else furthest.forced ??= step;
    }
  }
}
