// From a file to the call of its function: which one, for which problem, in which shape, and what its nodes are.
import { type FunctionCall, isPython, shapeOf } from '../../core/functions/shape.js';
import type { Problem } from '../../core/problem.js';
import { READS_INPUT, SolveFailure } from '../../process/protocol.js';
import type { ModuleOrigin } from '../../record/entries.js';
import { list, sentences } from '../../text/words.js';
import type { Launcher } from '../launcher.js';
import { chooseFunction, hasUsualName } from './choose.js';
import { type Outlined, searchOf, shortName, signatureOf } from './outline.js';
import { outcomesOf, Refusals } from './refusals.js';
import { Trials, type Tried, type Way } from './trials.js';

export interface Wanted {
  /** The file's path, as the user gave it. */
  typed: string;
  origin: ModuleOrigin;
  chosen?: FunctionCall['chosen'];
  /** Those that it may solve, unless its name tells of another of `known`. */
  problems: Problem[];
  known: Problem[];
}

export interface Fitted extends Way {
  /** Whether it took any shape. */
  fits: boolean;
  /** Which function is called, and how. */
  sentence: string;
}

export async function fitFunction(wanted: Wanted, launcher: Launcher): Promise<Fitted> {
  const { typed, origin, chosen } = wanted;
  const { outline } = await launcher.functionFile(origin);
  const [refuse, trials] = [new Refusals(typed, outline), new Trials(origin, launcher)];
  const problems = [...wanted.problems, ...wanted.known];
  const usualOf = (one: Outlined): Problem | undefined => problems.find((problem) => hasUsualName(one, problem));

  const tryOut = (one: Outlined): Promise<Tried> => {
    const usual = usualOf(one);
    const among = usual ? [usual] : wanted.problems;
    const ways = waysToCall(one, among, wanted);
    if (ways.length === 0) throw refuse.noShape(among, chosen?.shape);
    return trials.tryOut(one, ways).catch((error) => {
      throw error instanceof SolveFailure && error.message === READS_INPUT
        ? refuse.program(READS_INPUT, one, usual !== undefined)
        : error;
    });
  };
  const tried = await chooseFunction({ outline, name: chosen?.name, problems, tryOut, refuse });

  const { one, best, all } = tried;
  if (best.solved === 0 && all.some(({ onlyPrints }) => onlyPrints)) throw refuse.onlyPrints(tried);
  // One that needs no argument may take another first, such as the row at which to start.
  if (best.solved === 0 && one.needed === 0 && !chosen?.name && !usualOf(one)) throw refuse.needsNone(tried);
  if (!best.fits) {
    if (outline.mentionsInput && !chosen?.name && !usualOf(one)) throw refuse.none();
    if (one.needed > 1) throw refuse.needsMore(one);
    if (all.some(({ problem }) => problem !== best.problem)) throw refuse.noProblem(tried);
  }
  const search = searchOf(one, outline);
  const nodes = best.fits && (await trials.searchesOnBoard(best)) ? 'writes' : search && 'calls';
  const call: FunctionCall = { ...best.call, nodes };
  const sentence = sentences(
    callSentence(typed, tried),
    best.fits ? nodesSentence({ ...best, call }, search) : misfitSentence(tried),
  );
  return { problem: best.problem, call, fits: best.fits, sentence };
}

/** In every shape that it may take. JavaScript lets a function do without further arguments, so that is tried too. */
function waysToCall({ name, needed }: Outlined, problems: Problem[], { origin, chosen }: Wanted): Way[] {
  const zeroCounts = needed <= 1 ? [undefined] : isPython(origin.path) ? [needed - 1] : [needed - 1, undefined];
  const isAllowed = (shape: string): boolean => shape.toLowerCase() === (chosen?.shape ?? shape).toLowerCase();
  return zeroCounts.flatMap((zeros) =>
    problems.flatMap((problem) =>
      Object.keys(problem.functions?.shapes ?? {})
        .filter(isAllowed)
        .map((shape) => ({ problem, call: { name, shape, zeros, chosen } })),
    ),
  );
}

function callSentence(typed: string, { one, best: { problem, call } }: Tried): string {
  const zeros = call.zeros ? `, and 0 for ${list(one.parameters.slice(1, 1 + call.zeros))}` : '';
  const { takes } = shapeOf(call, problem);
  return `Calling ${signatureOf(one)} of ${typed} for ${problem.title}, with ${takes}${zeros} (--shape ${call.shape}).`;
}

function nodesSentence({ problem, call }: Way, search?: Outlined): string {
  if (call.nodes === 'writes') return 'A node is a value that it writes on the board.';
  const why = shapeOf(call, problem).valueIn ? 'It is not seen to search on that board' : 'It gets no board';
  if (!search) return `${why}, and no function of the file recurses, so it has no nodes.`;
  return `${why}, so a node is a call of ${shortName(search.name)} after the first.`;
}

function misfitSentence({ best: { problem, call }, all }: Tried): string {
  const must = `It must ${shapeOf(call, problem).must}.`;
  return all.length === 1
    ? must
    : `${must} It solved no small case in any shape, so this is the first. ${outcomesOf(all)} If it takes another form, add a function that converts to that.`;
}
