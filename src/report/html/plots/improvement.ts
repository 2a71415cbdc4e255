// Each solver's best objective against the nodes that it had tried, on one instance.
import { extent } from 'simple-statistics';
import { type SolverSummary, soundOf } from '../../../analysis/group.js';
import type { SetSummary } from '../../../analysis/summary.js';
import { least, sumOf } from '../../../core/lists.js';
import { formatObjective } from '../../../core/objective.js';
import { plural, sentences, shorten } from '../../../text/words.js';
import { instanceTitle, namesOf } from '../../phrases.js';
import { linearChannel, logChannel, NODES } from './axes.js';
import { type Canvas, type Chart, type Layer, OWN_COLOUR, TIP, tipOf } from './chart.js';
import { type Curve, crowdNote, namedCurves } from './named-curves.js';

const MOST_TICKS = 6;

export function improvementChart(set: SetSummary, canvas: Canvas): Chart | undefined {
  const { plan, planned, whole } = set;
  const solvers = soundOf(whole);
  if (plan.goal !== 'best' || solvers.length === 0) return undefined;
  const id = fullestOf(solvers, set);
  const curves = solvers.flatMap((own) => curveOf(own, id, set) ?? []);
  if (curves.length === 0) return undefined;

  const points = curves.flatMap(({ points }) => points);
  const [low, high] = extent(points.map(({ y }) => y));
  const margin = (high - low) / 20 || 1;
  const ticks = points.every(({ y }) => Number.isInteger(y)) ? Math.min(MOST_TICKS, high - low || 2) : MOST_TICKS;
  const absent = solvers.filter(({ solver }) => !curves.some(({ name }) => name === solver.name));
  const where = `${plan.problem.noun} ${shorten(instanceTitle(plan, planned.get(id)), 60)}`;
  const nodes = points.map(({ x }) => x);
  return {
    kind: 'best-by-nodes',
    ofTime: false,
    title: 'The best so far against nodes',
    caption: sentences(
      whole.instances > 1 && `On ${where}, which took the most search.`,
      `${plan.problem.direction === 'maximise' ? 'Higher' : 'Lower'} is better.`,
      'Each step is a better solution, and the level stretch from the last to the diamond is the proof.',
      curves.some(({ stopped }) => stopped) && 'A cross marks a solver that a limit stopped.',
      absent.length > 0 &&
        `A curve needs steps and a solution through the probe, so there is none for ${namesOf(absent)}.`,
      crowdNote(curves),
    ),
    spec: namedCurves(canvas, curves, {
      x: logChannel(nodes, 'nodes', NODES.tick, MOST_TICKS),
      y: linearChannel([low - margin, high + margin], 'best so far', ticks),
      hasSteps: true,
      layers: [proofEnds(curves, canvas)],
    }),
  };
}

function proofEnds(curves: Curve[], { colours }: Canvas): Layer {
  const ends = curves.flatMap(({ name, points, stopped }) =>
    stopped ? [] : { ...points.at(-1), colour: colours.get(name) },
  );
  const [x, y] = ['x', 'y'].map((field) => ({ field, type: 'quantitative' }) as const);
  return {
    data: { values: ends },
    mark: { type: 'point', shape: 'diamond', filled: true, size: 110, opacity: 1 },
    encoding: { x, y, color: OWN_COLOUR, ...TIP },
  };
}

/** The instance on which the most solvers have a curve, and among those the longest ones. */
function fullestOf(solvers: SolverSummary[], set: SetSummary): number {
  function* standings(): Generator<{ id: number; curves: number; length: number }> {
    for (const id of solvers[0].rows.ids) {
      const ends = solvers.flatMap((own) => (own.rows.results.improvementsOf(id) ? endOf(own, id, set) : []));
      yield { id, curves: ends.length, length: sumOf(ends, (nodes) => Math.log1p(nodes)) };
    }
  }
  return least(standings(), 1, (a, b) => b.curves - a.curves || b.length - a.length)[0].id;
}

/** A timeout leaves no count of nodes, so that curve ends at its last solution. */
function endOf({ rows }: SolverSummary, id: number, { plan }: SetSummary): number {
  const limit = rows.outcomeOf(id).status === 'node-limit' ? plan.limits.maxNodes : undefined;
  return rows.nodesOf(id) ?? limit ?? rows.results.nodesToBestOf(id) ?? 0;
}

function curveOf(own: SolverSummary, id: number, set: SetSummary): Curve | undefined {
  const [{ name }, improvements] = [own.solver, own.rows.results.improvementsOf(id)];
  const last = improvements?.at(-1);
  if (!improvements || !last) return undefined;
  const points = [...improvements, [endOf(own, id, set), last[1]]].map(([nodes, y]) => ({
    x: Math.max(1, nodes),
    y,
    tip: tipOf(`${name} after ${plural(nodes, 'node')}`, formatObjective(y)),
  }));
  return { name, points, stopped: !own.rows.isOk(id) };
}
