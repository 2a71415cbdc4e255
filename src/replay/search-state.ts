import { CountingProbe } from '../core/probes.js';
import { SearchTree, type TreeNode } from './search-tree.js';

/**
 * `end` is the last step of every search. It carries the checks and scans made after the last move.
 * `start` is the first step of a search that prunes before its first move.
 */
export type StepKind = 'start' | 'place' | 'force' | 'conflict' | 'undo' | 'backjump' | 'solution' | 'cut' | 'end';

export interface Assignment {
  variable: number;
  value: number;
}

/** A search after some number of steps: its counters, and all that is drawn. */
export class SearchState extends CountingProbe {
  steps = 0;
  /** The latest step, and the variable and value that it placed, forced or took back. */
  kind: StepKind | undefined;
  variable = 0;
  value = 0;
  /** The guesses that the latest backjump took back, newest first. */
  jumped: Assignment[] = [];
  /** The variables of the latest conflict. */
  conflicting: number[] = [];
  /** Under `best`: the best objective so far, the nodes up to it, and the bound of the latest cut. */
  best: number | undefined;
  nodesToBest = 0;
  bound = 0;
  /** How many numbers the steps so far have taken from their windows' `details`. */
  detailsRead = 0;
  /** How many values were pruned in all, and how many in the latest step. */
  prunes = 0;
  latestPrunes = 0;

  /** 0 where `isAssigned` is 0, though 0 may be a value too. */
  values: Int32Array;
  isAssigned: Uint8Array;
  tree = new SearchTree();
  /** Entry 0 is for depth 1. */
  nodesAtDepth: number[] = [];

  /** The assigned variables, oldest first, and how long that list was before each choice. */
  private trail: number[] = [];
  private trailBefore: number[] = [];
  private trailLength = 0;
  /** The same for the values that stand pruned, each as its variable and itself. */
  private pruneTrail: number[] = [];
  private pruneTrailBefore: number[] = [];
  private pruneTrailLength = 0;

  constructor(variables: number) {
    super();
    this.values = new Int32Array(variables);
    this.isAssigned = new Uint8Array(variables);
  }

  /** Also revives a state that has lost its methods in a message. */
  static copy(state: SearchState): SearchState {
    const copy = Object.assign(new SearchState(0), state);
    copy.values = state.values.slice();
    copy.isAssigned = state.isAssigned.slice();
    copy.tree = SearchTree.copy(state.tree);
    copy.nodesAtDepth = [...state.nodesAtDepth];
    copy.trail = [...state.trail];
    copy.trailBefore = [...state.trailBefore];
    copy.pruneTrail = [...state.pruneTrail];
    copy.pruneTrailBefore = [...state.pruneTrailBefore];
    return copy;
  }

  get depth(): number {
    return this.nodes - this.backtracks;
  }

  /** The guesses that stand, oldest first. */
  get choices(): TreeNode[] {
    return this.tree.path().slice(1);
  }

  /** The values that stand pruned, oldest first. The last `latestPrunes` of them are the latest step's. */
  get pruned(): Assignment[] {
    const { pruneTrail: trail, pruneTrailLength: length } = this;
    return Array.from({ length: length / 2 }, (_, at) => ({ variable: trail[2 * at], value: trail[2 * at + 1] }));
  }

  override place(variable: number, value: number): void {
    const { depth, nodesAtDepth } = this;
    this.tree.enter(variable, value);
    this.trailBefore[depth] = this.trailLength;
    this.pruneTrailBefore[depth] = this.pruneTrailLength;
    nodesAtDepth[depth] = depth < nodesAtDepth.length ? nodesAtDepth[depth] + 1 : 1;
    super.place(variable, value);
    this.assign(variable, value);
    this.took('place', variable, value);
  }

  override force(variable: number, value: number): void {
    super.force(variable, value);
    this.assign(variable, value);
    this.took('force', variable, value);
  }

  override undo(variable: number): void {
    this.took('undo', variable, this.tree.latestGuess().value);
    this.leave();
  }

  override prune(variable: number, value: number): void {
    this.prunes++;
    this.latestPrunes++;
    this.pruneTrail[this.pruneTrailLength++] = variable;
    this.pruneTrail[this.pruneTrailLength++] = value;
  }

  override conflict(variables: number[]): void {
    this.conflicting = variables;
    this.took('conflict', 0, 0);
  }

  /** Takes back this many guesses in one step. */
  jumpBack(undos: number): void {
    this.tree.markJump(undos);
    this.jumped = [];
    while (this.jumped.length < undos) {
      this.jumped.push(this.tree.latestGuess());
      this.leave();
    }
    const { variable, value } = this.jumped[undos - 1];
    this.took('backjump', variable, value);
  }

  override cut(bound: number): void {
    this.bound = bound;
    this.tree.markCut();
    this.took('cut', 0, 0);
  }

  solved(best?: number): void {
    if (best !== this.best) [this.best, this.nodesToBest] = [best, this.nodes];
    this.solution(this.values);
    this.tree.markSolution();
    this.took('solution', 0, 0);
  }

  mark(kind: 'start' | 'end'): void {
    this.took(kind, 0, 0);
  }

  /** Takes back the latest guess, with what was forced and pruned since. */
  private leave(): void {
    this.backtracks++;
    this.tree.leave();
    this.pruneTrailLength = this.pruneTrailBefore[this.depth];
    const length = this.trailBefore[this.depth];
    while (this.trailLength > length) {
      const undone = this.trail[--this.trailLength];
      this.values[undone] = this.isAssigned[undone] = 0;
    }
  }

  private assign(variable: number, value: number): void {
    if (!this.isAssigned[variable]) this.trail[this.trailLength++] = variable;
    this.isAssigned[variable] = 1;
    this.values[variable] = value;
  }

  private took(kind: StepKind, variable: number, value: number): void {
    this.steps++;
    this.latestPrunes = 0;
    this.kind = kind;
    this.variable = variable;
    this.value = value;
  }
}
