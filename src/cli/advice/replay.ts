// The command that shows one solver on one instance of a stored run. It needs only the record and what is bundled.
import { sum } from 'simple-statistics';
import { DEFAULT_SEED } from '../../core/option.js';
import type { Problem } from '../../core/problem.js';
import { type Params, paramsCovering, paramWords, settingsOf } from '../../core/setting.js';
import { BUNDLED_PROBLEMS } from '../../problems/index.js';
import { revisionOf, settingOf } from '../../record/entries.js';
import { MAX_LANES } from '../../replay/page-data.js';
import type { ReplayedSolve, ReplaySolver } from '../../report/html/losses.js';
import { commandLine } from '../invocation.js';
import {
  fitsCommand,
  LONGEST_WORD,
  limitWords,
  problemWords,
  shapeWords,
  sizeWords,
  solverWord,
  solverWords,
} from './words.js';

/**
 * It races the solver against the baseline. One that has no steps to show, such as a program, solves the instance
 * alone. There is no command for an instance that can be neither named nor pasted, or for an old version.
 */
export function replayAdvice(solve: ReplayedSolve): string | undefined {
  const { plan, seed, solver, baseline } = solve;
  const { file, name } = plan.problem;
  const bundled = file ? undefined : BUNDLED_PROBLEMS.find((problem) => problem.name === name);
  const instance = instanceWords(solve, bundled);
  if (!instance || revisionOf(solver)) return undefined;

  const terms = [
    ...problemWords(name, file?.path),
    ...(plan.goal === bundled?.defaultGoal ? [] : ['--goal', plan.goal]),
    ...(seed === DEFAULT_SEED ? [] : ['--seed', String(seed)]),
  ];
  if (solver.hasSteps) {
    const both = [baseline, solver];
    // --param makes every combination of its values, which may be more than the page can race.
    const canRace = baseline.hasSteps && !revisionOf(baseline) && solversMade(both) <= MAX_LANES;
    const racers = canRace ? both : [solver];
    return commandLine(
      'replay',
      ...instance,
      '--solvers',
      [...new Set(racers.map((racer) => solverWord(racer)))].join(','),
      ...paramWords(paramsFor(racers)),
      ...shapeWords(solver),
      ...terms,
    );
  }
  const limits = limitWords(plan.limits, bundled?.defaultLimits);
  return commandLine('solve', ...instance, ...solverWords(solver), ...terms, ...limits);
}

function paramsFor(solvers: ReplaySolver[]): Params {
  return paramsCovering(solvers.map((solver) => settingOf(solver) ?? {}));
}

/** How many solvers a command gets that names these, with their settings. */
function solversMade(solvers: ReplaySolver[]): number {
  const settings = settingsOf(paramsFor(solvers)).length;
  return sum([...new Map(solvers.map((solver) => [solverWord(solver), settingOf(solver) ? settings : 1])).values()]);
}

function instanceWords({ plan, instance, isAlone }: ReplayedSolve, bundled: Problem | undefined): string[] | undefined {
  const { input, name, size, symmetry } = instance;
  const sized = sizeWords(bundled, plan.goal, size);
  const isNamed = plan.ref.split('/')[0] === plan.name && (bundled?.sets.some((set) => set.name === plan.name) ?? true);
  const byName = isNamed && symmetry === undefined ? [`${plan.name}/${name}`, ...sized] : undefined;
  if (bundled && byName) return byName;
  if (plan.ref.endsWith('/') && symmetry === undefined) return [plan.ref + name];

  // A single word could be taken for the name of a set or a file.
  const readsAsPasted = bundled?.files?.isPasted?.(input) ?? !/^\p{L}\S*$/u.test(input);
  if (fitsCommand(input) && readsAsPasted) return [input];
  const isWholeFile = isAlone && symmetry === undefined && plan.ref !== '-' && plan.ref.length <= LONGEST_WORD;
  return byName ?? (isWholeFile ? [plan.ref, ...sized] : undefined);
}
