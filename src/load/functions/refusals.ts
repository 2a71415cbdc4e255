import { basename, extname } from 'node:path';
import { isPython, PYTHON, shapeOf } from '../../core/functions/shape.js';
import type { Problem } from '../../core/problem.js';
import { shellWord } from '../../system/shell.js';
import { didYouMean } from '../../text/suggest.js';
import { list, plural, sentences, withFullStop } from '../../text/words.js';
import { type Outline, type Outlined, searchOf, shortName, signatureOf } from './outline.js';
import type { Trial, Tried } from './trials.js';

const MOST_LISTED = 8;
const A_WRAPPER = 'a function that takes only the instance, such as the board or N, and returns its answer';

/** Of a file that was not meant to have a function called: a program, or one that defines none. */
export class HoldsNoFunction extends Error {}

/** The reasons why no function of a file can be called, each with the way out. */
export class Refusals {
  /** `typed` is the file's path, as the user gave it. */
  constructor(
    private readonly typed: string,
    private readonly outline: Outline,
  ) {}

  none(): Error {
    const { outline } = this;
    if (outline.mentionsInput) {
      const { message } = this.program('it reads standard input, and none of its functions solves a small case');
      return new HoldsNoFunction(`${message} If it does not read an instance there, add ${A_WRAPPER}.`);
    }
    if (outline.functions.length === 0)
      return new HoldsNoFunction('it defines no function. For a program, use --exec "NAME=COMMAND"');
    const searches = outline.functions.filter((one) => searchOf(one, outline));
    const has = searches.length > 0 ? `, only ${listed(searches)}` : '';
    return new Error(`it has no function that can be called with just an instance${has}. Add ${A_WRAPPER}.`);
  }

  several(candidates: Outlined[]): Error {
    return new Error(
      `which function is meant? It has ${listed(candidates)}. Name one, as in ${this.naming(candidates[0])}`,
    );
  }

  unknown(name: string, candidates: Outlined[]): Error {
    const near = didYouMean(
      name,
      candidates.map((one) => shortName(one.name)),
    );
    const has = candidates.length > 0 ? ` It has ${listed(candidates)}.` : '';
    return new Error(`it has no function "${name}" that takes an argument.${near}${has}`);
  }

  needsMore(one: Outlined): Error {
    const needs = `${signatureOf(one)} needs ${plural(one.needed, 'argument')}`;
    return new Error(`${needs}, and solves no small case with 0 for all but the first. Add ${A_WRAPPER}.`);
  }

  needsNone({ one, all }: Tried): Error {
    const doubt = `${signatureOf(one)} needs no argument and solves no small case, so ${one.parameters[0]} may not be the instance.`;
    return new Error(
      sentences(doubt, outcomesOf(all), `If it is, write ${this.naming(one)}. If not, add ${A_WRAPPER}.`),
    );
  }

  onlyPrints({ one, all }: Tried): Error {
    const { problem, call } = all.find(({ onlyPrints }) => onlyPrints) as Trial;
    const { must } = shapeOf(call, problem);
    return new Error(`${signatureOf(one)} prints a right solution, but does not hand it back. It must ${must}.`);
  }

  noProblem({ one, all }: Tried): Error {
    const problems = [...new Set(all.map(({ problem }) => problem))];
    return new Error(
      sentences(
        `${signatureOf(one)} solves no small case in any shape, so its problem cannot be told.`,
        `Add --problem ${problems.map(({ name }) => name).join(' or --problem ')}, or a --shape.`,
        outcomesOf(all),
      ),
    );
  }

  noShape(problems: Problem[], asked?: string): Error {
    const shapes = problems.flatMap(({ title, functions }) =>
      functions ? `${Object.keys(functions.shapes).join(', ')} for ${title}` : [],
    );
    return new Error(
      shapes.length > 0
        ? `no shape is called "${asked}". --shape takes ${shapes.join('; ')}`
        : `it defines no solver, and ${problems[0].title} lists no shapes for a plain function. Export a solver, or use --exec`,
    );
  }

  /** `one` is a function that could be called all the same. With a usual name, it was surely meant to be. */
  program(why: string, one?: Outlined, isUsual = false): Error {
    const { typed } = this;
    const command = `${isPython(typed) ? PYTHON : 'node'} ${shellWord(typed)} < {file}`;
    const message = sentences(
      `${why}, so it is a program. Run it with --exec ${shellWord(`${basename(typed, extname(typed))}=${command}`)}.`,
      'Write {grid} for {file} if it reads a row on each line, or {set} if it reads many instances.',
      one && `To call its function instead, write ${this.naming(one)}`,
    );
    return isUsual ? new Error(message) : new HoldsNoFunction(message);
  }

  private naming({ name }: Outlined): string {
    return shellWord(`${this.typed}#${name}`);
  }
}

function listed(functions: Outlined[]): string {
  const more = functions.length - MOST_LISTED;
  return list([...functions.slice(0, MOST_LISTED).map(signatureOf), ...(more > 0 ? [`${more} more`] : [])]);
}

/** How a function fared in each shape. Those in which it fared alike share a sentence. */
export function outcomesOf(trials: Trial[]): string {
  const shapes = new Map<string, string[]>();
  for (const { outcome, call } of trials) shapes.set(outcome, [...(shapes.get(outcome) ?? []), call.shape]);
  return sentences(
    ...[...shapes].map(([outcome, names]) => withFullStop(`As ${list(names)}: ${outcome.replace(/^It /, 'it ')}`)),
  );
}
