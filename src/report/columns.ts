// The rows of results.csv and summary.csv. Their keys are a public contract, and the JSON format's and library's too.
import type { Verdict } from '../analysis/ratio.js';
import type { RunSummary } from '../analysis/summary.js';
import type { Status, TimeSource } from '../core/answers.js';
import type { Invocation } from '../core/placeholders.js';
import type { Goal } from '../core/solver.js';
import type { Run } from '../record/run.js';

/** One instance and one solver. What is unknown is null. */
export interface ResultRow {
  run: string;
  problem: string;
  set: string;
  instance: string;
  size: number;
  givens: number | null;
  symmetry: number | null;
  goal: Goal;
  solver: string;
  status: Status;
  confirmed: boolean | null;
  solutions: number | null;
  nodes: number | null;
  backtracks: number | null;
  checks: number | null;
  scans: number | null;
  forced: number | null;
  max_depth: number | null;
  time_ns: number | null;
  time_source: TimeSource | null;
  rounds: number | null;
  input: string | null;
  message: string | null;
  invocation: Invocation | null;
  objective: number | null;
  nodes_to_best: number | null;
  /** A solver's own counts. Every row of a run has the same ones. */
  [stat: `stat_${string}`]: number | null | undefined;
}

/** One group and one solver. What is unknown is null. */
export interface SummaryRow {
  run: string;
  problem: string;
  set: string;
  size: number | null;
  goal: Goal;
  solver: string;
  instances: number;
  solved: number;
  common: number | null;
  rounds: number | null;
  nodes_mean: number | null;
  nodes_geomean: number | null;
  checks_mean: number | null;
  time_mean_ns: number | null;
  time_median_ns: number | null;
  time_p95_ns: number | null;
  time_max_ns: number | null;
  ns_per_node: number | null;
  baseline: string | null;
  speedup: number | null;
  speedup_low: number | null;
  speedup_high: number | null;
  verdict: Verdict | 'mixed' | null;
  parent: string | null;
  parent_speedup: number | null;
  parent_speedup_low: number | null;
  parent_speedup_high: number | null;
  parent_node_ratio: number | null;
  total_speedup: number | null;
  total_speedup_low: number | null;
  total_speedup_high: number | null;
  total_verdict: Verdict | null;
  sample_speedup_low: number | null;
  sample_speedup_high: number | null;
  wins: number | null;
  losses: number | null;
  par2_ns: number | null;
  rank: number | null;
  peak_bytes: number | null;
}

const RESULT_COLUMNS: string[] = (
  'run,problem,set,instance,size,givens,symmetry,goal,solver,status,confirmed,solutions,nodes,backtracks,checks,' +
  'scans,forced,max_depth,time_ns,time_source,rounds,input,message,invocation,objective,nodes_to_best'
).split(',');

export const SUMMARY_COLUMNS: string[] = (
  'run,problem,set,size,goal,solver,instances,solved,common,rounds,nodes_mean,nodes_geomean,checks_mean,' +
  'time_mean_ns,time_median_ns,time_p95_ns,time_max_ns,ns_per_node,baseline,speedup,speedup_low,speedup_high,' +
  'verdict,parent,parent_speedup,parent_speedup_low,parent_speedup_high,parent_node_ratio,' +
  'total_speedup,total_speedup_low,total_speedup_high,total_verdict,sample_speedup_low,sample_speedup_high,' +
  'wins,losses,par2_ns,rank,peak_bytes'
).split(',');

const LONGEST_INPUT = 1000;

/** Six significant digits, but never fewer than the whole part has. */
export function rounded(value: number | undefined): number | null {
  if (value === undefined) return null;
  return value >= 1e5 || Number.isInteger(value) ? Math.round(value) : Number(value.toPrecision(6));
}

export function resultColumns({ run }: RunSummary): string[] {
  return [...RESULT_COLUMNS, ...statNames(run).map((name) => `stat_${name}`)];
}

function statNames({ sets }: Run): string[] {
  const names = sets.flatMap(({ results }) => results.flatMap((own) => own.statNames()));
  return [...new Set(names)].sort();
}

export function* resultRows({ run, sets }: RunSummary): Generator<ResultRow> {
  const names = statNames(run);
  for (const { plan, planned, whole } of sets) {
    for (const id of whole.solvers.at(0)?.rows.ids ?? []) {
      const instance = planned.get(id);
      for (const { solver, rows } of whole.solvers) {
        const [result, timeNs] = [rows.outcomeOf(id), rows.timeOf(id)];
        const row: ResultRow = {
          run: run.header.id,
          problem: plan.problem.name,
          set: plan.name,
          instance: instance.name,
          size: instance.size,
          givens: instance.givens ?? null,
          symmetry: instance.symmetry ?? null,
          goal: plan.goal,
          solver: solver.name,
          status: result.status,
          confirmed: result.confirmed ?? null,
          solutions: rows.results.figureOf(id, 'solutions') ?? null,
          nodes: rows.counterOf(id, 'nodes') ?? null,
          backtracks: rows.counterOf(id, 'backtracks') ?? null,
          checks: rows.counterOf(id, 'checks') ?? null,
          scans: rows.counterOf(id, 'scans') ?? null,
          forced: rows.counterOf(id, 'forced') ?? null,
          max_depth: rows.counterOf(id, 'max_depth') ?? null,
          time_ns: timeNs === undefined ? null : Math.round(timeNs),
          time_source: timeNs === undefined ? null : (result.timeSource ?? null),
          rounds: rows.roundsOf(id) || null,
          input: instance.input.length > LONGEST_INPUT ? null : instance.input,
          message: rows.results.messageOf(id) ?? null,
          invocation: solver.origin.kind === 'program' ? solver.origin.invocation : null,
          objective: rows.results.objectiveOf(id) ?? null,
          nodes_to_best: rows.results.nodesToBestOf(id) ?? null,
        };
        const own = new Map(Object.entries(rows.results.statsOf(id) ?? {}));
        for (const name of names) row[`stat_${name}`] = own.get(name) ?? null;
        yield row;
      }
    }
  }
}

/** The fields of those rows that a user may have written. */
export function* resultTexts({ sets }: RunSummary): Generator<string | undefined> {
  for (const { plan, planned, whole } of sets) {
    if (whole.instances > 0) yield* [plan.problem.name, plan.name];
    for (const { solver, rows } of whole.instances > 0 ? whole.solvers : []) {
      yield solver.name;
      for (const id of rows.unsolved) yield rows.results.messageOf(id);
    }
    for (const id of whole.solvers.at(0)?.rows.ids ?? []) {
      const input = planned.inputOf(id);
      yield* [planned.nameOf(id), input.length > LONGEST_INPUT ? undefined : input];
    }
  }
}

export function summaryRows({ run, sets }: RunSummary): SummaryRow[] {
  return sets.flatMap(({ plan, groups }) =>
    groups.flatMap((group) =>
      group.solvers.map(
        ({ solver, solved, fault, figures, overParent: parent, wins, losses, par2Ns, rank, peakBytes }): SummaryRow => {
          const { time, speedup, total, sample, verdict, totalVerdict } = figures ?? {};
          return {
            run: run.header.id,
            problem: plan.problem.name,
            set: plan.name,
            size: group.size ?? null,
            goal: plan.goal,
            solver: solver.name,
            instances: group.instances,
            solved,
            common: figures ? group.common.length : null,
            rounds: time ? group.rounds : null,
            nodes_mean: rounded(figures?.nodesMean),
            nodes_geomean: rounded(figures?.nodesGeomean),
            checks_mean: rounded(figures?.checksMean),
            time_mean_ns: rounded(time?.meanNs),
            time_median_ns: rounded(time?.medianNs),
            time_p95_ns: rounded(time?.p95Ns),
            time_max_ns: rounded(time?.maxNs),
            ns_per_node: rounded(figures?.nsPerNode),
            baseline: (figures && !fault && group.baseline) || null,
            speedup: rounded(speedup?.value),
            speedup_low: rounded(speedup?.interval?.low),
            speedup_high: rounded(speedup?.interval?.high),
            // A batch has only the verdict of its total, unless reports give another.
            verdict: speedup || verdict !== totalVerdict ? (verdict ?? null) : null,
            parent: parent?.rival.solver.name ?? null,
            parent_speedup: rounded(parent?.speedup?.value),
            parent_speedup_low: rounded(parent?.speedup?.interval?.low),
            parent_speedup_high: rounded(parent?.speedup?.interval?.high),
            parent_node_ratio: rounded(
              Number(parent?.rival.figures?.nodesGeomean) / Number(figures?.nodesGeomean) || undefined,
            ),
            total_speedup: rounded(total?.value),
            total_speedup_low: rounded(total?.interval?.low),
            total_speedup_high: rounded(total?.interval?.high),
            total_verdict: totalVerdict ?? null,
            sample_speedup_low: rounded(sample?.low),
            sample_speedup_high: rounded(sample?.high),
            wins: wins ?? null,
            losses: losses ?? null,
            par2_ns: rounded(par2Ns),
            rank: rank ?? null,
            peak_bytes: peakBytes ?? null,
          };
        },
      ),
    ),
  );
}

/** `{ results, summary }`, a row a line, in pieces. */
export function* reportJson(summary: RunSummary): Generator<string> {
  yield '{"results":[';
  yield* elements(resultRows(summary));
  yield '\n],"summary":[';
  yield* elements(summaryRows(summary));
  yield '\n]}\n';
}

function* elements(rows: Iterable<object>): Generator<string> {
  let separator = '\n';
  for (const row of rows) {
    yield separator + JSON.stringify(row);
    separator = ',\n';
  }
}
