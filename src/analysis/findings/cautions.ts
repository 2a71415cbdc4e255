// Findings about how far a set's verdicts reach, and about the run as a whole.
import { revisionOf } from '../../record/entries.js';
import type { Run } from '../../record/run.js';
import { type SolverSummary, soundOf } from '../group.js';
import { busyCoresOf, widestMargin } from '../noise.js';
import { isLesson, type RunSummary, type SetSummary } from '../summary.js';
import { choicesOf } from '../tuning.js';
import type { Finding } from './finding.js';

/** A folder of files may have a warning for each. */
const MOST_WARNINGS = 5;

export function* setCautions(set: SetSummary, { header }: Run): Generator<Finding> {
  const { plan, whole } = set;
  const caution = { weight: 'caution', set } as const;
  const named = (name?: string): SolverSummary | undefined => whole.solvers.find(({ solver }) => solver.name === name);

  // These verdicts hold for these instances, but might not for others like them.
  const shaky = whole.solvers.filter(({ figures: { verdict, sample } = {} }) => {
    return (verdict === 'faster' || verdict === 'slower') && sample && sample.low <= 1 && sample.high >= 1;
  });
  if (shaky.length > 0) yield { kind: 'shaky', ...caution, isOfTime: true, solvers: shaky };

  // An edit that is already committed meets itself under `--against HEAD`.
  for (const old of whole.solvers) {
    const current = named(revisionOf(old.solver)?.of);
    if (current?.solver.code === old.solver.code) yield { kind: 'same-code', ...caution, solvers: [current, old] };
  }
  for (const choice of choicesOf(set)) yield { kind: 'chosen', ...caution, solvers: [choice.best], choice };

  const { precision } = header.options;
  if (precision !== undefined && set.rounds.length > 0) {
    const margins = set.groups.flatMap((group) => widestMargin(group) ?? []);
    const widest = margins.length > 0 ? Math.max(...margins) : undefined;
    if (widest === undefined || (set.isOutOfTime && widest > precision)) {
      yield { kind: 'imprecise', ...caution, isOfTime: true, solvers: [], precision, widest };
    }
  }
  for (const [at, text] of [...(plan.note ? [plan.note] : []), ...set.warnings].entries()) {
    yield { kind: 'warning', weight: at < MOST_WARNINGS ? 'caution' : 'detail', set, solvers: [], text };
  }

  const variants = soundOf(whole).filter((own) => own.solver.parent && (isLesson(set) || own.isUsers));
  if (variants.length > 0 && whole.solvers.length > 1 && !whole.solvers.some(({ solver }) => named(solver.parent))) {
    yield { kind: 'no-parent', weight: 'note', set, solvers: variants };
  }
}

export function* runCautions({ run, sets }: RunSummary): Generator<Finding> {
  const caution = { weight: 'caution', solvers: [] as SolverSummary[] } as const;
  if (!run.finished) yield { kind: 'partial', ...caution };
  if (run.header.shard) yield { kind: 'shard', ...caution, ...run.header.shard };
  const count = new Set(run.machines.map(({ id, node }) => `${id} ${node}`)).size;
  if (count > 1) yield { kind: 'machines', ...caution, isOfTime: true, count };

  const rounds = sets.flatMap((set) => set.rounds);
  if (rounds.length === 0) return;
  const ofTime = { ...caution, isOfTime: true };
  const ways = [...new Set(run.machines.map(({ timing }) => timing))];
  yield { kind: 'timing', ...ofTime, weight: ways.length > 1 ? 'caution' : 'detail', ways };
  if (rounds.some(({ noCore }) => noCore)) yield { kind: 'no-core', ...ofTime };
  const cores = Math.max(...sets.map((set) => busyCoresOf(set) ?? 0));
  if (cores > 0) yield { kind: 'busy', ...ofTime, cores };
}
