import { setMaxListeners } from 'node:events';
import { platform } from 'node:process';
import type { Warn } from '../core/errors.js';
import type { Params } from '../core/setting.js';
import { SolveFailure, type SolverDescription, type SolverSource } from '../process/protocol.js';
import {
  ChildSolverProcess,
  type ProcessOptions,
  type SolverProcess,
  withheldVariables,
} from '../process/solver-process.js';
import type { ModuleOrigin, RecordedProblem, RecordedSolver, SetPlan } from '../record/entries.js';
import { packagePath } from '../system/package.js';
import { type Bundle, Bundler, builtFrom, bundledSolverPath, problemPath } from './bundle/bundler.js';
import type { FunctionFile } from './functions/files.js';
import { type OldCopy, Revisions } from './revision.js';

/** Enough to find a solver's code, or a problem's. */
export type SolverRef = Pick<RecordedSolver, 'name' | 'origin'>;
export type ProblemRef = Pick<RecordedProblem, 'name' | 'file'>;

/** What a solver is asked to do. */
export interface Terms extends Pick<SetPlan, 'goal' | 'limits'> {
  problem: ProblemRef;
  seed: number;
  /** Whether a count depends on how many of the solver's solutions are distinct. */
  isDisputed?: boolean;
}

/** Starts a fresh process with the solver loaded. Rejects with a SolveFailure if it does not load. */
export type Launch = (solver: SolverRef, terms: Terms) => Promise<SolverProcess>;

export interface LauncherOptions {
  signal?: AbortSignal;
  warn: Warn;
  /** Gets what solvers print. Without it, that is dropped with a warning. */
  onPrint?(text: string): void;
  /** Hears which function of a file is called, and how. */
  tell?(sentence: string): void;
  /** The user's limit on a solve, which no trial of a function outlasts. */
  timeoutMs?: number;
}

/** Lends `use` a launcher, and ends every process that is left afterwards. */
export async function withLauncher<T>(options: LauncherOptions, use: (launcher: Launcher) => Promise<T>): Promise<T> {
  const launcher = new Launcher(options);
  try {
    return await use(launcher);
  } finally {
    launcher.close();
  }
}

/** Compiles problems and solvers, and starts their processes. */
export class Launcher {
  private readonly bundler = new Bundler();
  private revisions?: Revisions;
  private readonly functionFiles = new Map<string, Promise<FunctionFile>>();
  private readonly warned = new Set<string>();
  private readonly launched = new Set<string>();
  private readonly closing = new AbortController();
  private readonly signal: AbortSignal = this.closing.signal;
  private readonly abort = (): void => this.closing.abort(this.options.signal?.reason);

  constructor(readonly options: LauncherOptions) {
    setMaxListeners(0, this.signal);
    if (options.signal?.aborted) this.abort();
    options.signal?.addEventListener('abort', this.abort);
  }

  readonly launch: Launch = (solver, terms) => {
    const dropped = (): void => this.warn(`${solver.name} prints while it runs. That is not shown, but it is timed`);
    return this.start(solver, terms, this.options.onPrint ?? dropped);
  };

  /** As `launch`, for a caller that wants what the solver prints. */
  async start({ name, origin }: SolverRef, terms: Terms, onPrint: (text: string) => void): Promise<SolverProcess> {
    const { problem, goal, seed, limits, isDisputed } = terms;
    this.signal.throwIfAborted();
    if (origin.kind === 'module' && origin.loadError)
      throw new SolveFailure({ status: 'error', message: origin.loadError });
    const solver = await this.sourceOf({ name, origin }, problem.name);
    const problemFile = problem.file
      ? (await this.bundler.module(problem.file.path)).file
      : await builtFrom(problemPath(problem.name));
    if (origin.kind === 'program' && limits.maxMemoryBytes && platform !== 'linux') {
      this.warn('--max-memory caps programs on Linux only');
    }
    // A later process may well begin with a slow instance, so only the first one's silence is telling.
    const isFirst = !this.launched.has(name);
    this.launched.add(name);
    const process = await this.spawn({
      ...(origin.kind === 'program' ? { hasProgram: true } : { capBytes: limits.maxMemoryBytes }),
      onHint: isFirst ? (hint) => this.warn(`${name} ${hint}`) : undefined,
      onPrint,
    });
    await process.ask('set-up', { solver, problemFile, goal, seed, isDisputed, ...limits });
    return process;
  }

  private async sourceOf({ name, origin }: SolverRef, problem: string): Promise<SolverSource> {
    if (origin.kind === 'program') return { ...origin, folder: this.bundler.folder, env: withheldVariables() };
    const cwd = (await this.oldCopyOf(origin))?.cwd;
    if (origin.kind === 'module' && origin.function) {
      const file = await this.functionFile(origin);
      return { ...(await file.sourceFor(origin.function)), cwd };
    }
    const { file } = await this.compileSolver({ name, origin }, problem);
    if (origin.kind === 'bundled') return { kind: 'module', file };
    const ownName = origin.inProblem ? (origin.revision?.of ?? name) : undefined;
    return { kind: 'module', file, name: ownName, setting: origin.setting, cwd };
  }

  readonly tell = (sentence: string): void => this.options.tell?.(sentence);

  /** Gives each message once. */
  readonly warn: Warn = (message) => {
    if (!this.warned.has(message)) this.options.warn(message);
    this.warned.add(message);
  };

  async compileSolver({ name, origin }: SolverRef, problem: string): Promise<Bundle> {
    if (origin.kind !== 'module') return this.bundler.own(bundledSolverPath(problem, name));
    if (origin.function) return (await this.functionFile(origin)).compile(origin.function);
    const old = await this.oldCopyOf(origin);
    return this.bundler.module(old?.file ?? origin.path, { isBundled: origin.revision?.isBundled });
  }

  async functionFile(origin: ModuleOrigin): Promise<FunctionFile> {
    const path = (await this.oldCopyOf(origin))?.file ?? origin.path;
    const file =
      this.functionFiles.get(path) ??
      import('./functions/files.js').then(({ openFile }) => openFile(path, this.bundler));
    this.functionFiles.set(path, file);
    return file;
  }

  private oldCopyOf(origin: SolverRef['origin']): Promise<OldCopy> | undefined {
    if (origin.kind !== 'module' || !origin.revision) return undefined;
    this.revisions ??= new Revisions(this.bundler.folder);
    return this.revisions.copyOf(origin.path, origin.revision.commit, origin.revision.isBundled);
  }

  /** Loading a user's file runs its code, which may exit or hang, so that is tried in a process of its own. */
  async trySolver(path: string, params: Params): Promise<SolverDescription[]> {
    const [{ file }, process] = [await this.bundler.module(path), await this.spawn({})];
    return process.ask('try-solver', { file, params }).finally(() => process.stop());
  }

  async tryProblem(path: string): Promise<Bundle> {
    const [bundle, process] = [await this.bundler.module(path), await this.spawn({})];
    await process.ask('try-problem', bundle).finally(() => process.stop());
    return bundle;
  }

  close(): void {
    this.options.signal?.removeEventListener('abort', this.abort);
    this.closing.abort();
    this.bundler.close();
  }

  private async spawn(options: Partial<ProcessOptions>): Promise<SolverProcess> {
    const [mainFile, watchdogFile] = await Promise.all(
      ['main.ts', 'watchdog.ts'].map((name) => builtFrom(packagePath('src', 'process', 'child', name), 'cjs')),
    );
    return new ChildSolverProcess({ mainFile, watchdogFile, signal: this.signal, ...options });
  }
}
