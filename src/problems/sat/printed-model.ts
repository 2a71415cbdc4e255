// The model in what a program printed: literals, which may be only those that matter, or a truth value for each variable.
import { afterHeading, itemsOn } from '../../core/program-forms.js';
import { FALSE, type Formula, TRUE, UNSET } from '../../solvers/sat/formula.js';
import { clausesOf } from './formula.js';
import { valuesOf, verifyModel } from './model.js';

export const SAYS_SOME = /^\s*(?:s\s+)?sat(?:isfiable)?\W*$/i;
const VALUE_LINE = /^\s*v(\s|$)/;
const COMMENT = /^\s*(c(\s|$)|$)/;
const WORD = /^(-?\d+|true|false|t|f)$/i;
const IS_TRUE = /^(1|true|t)$/i;
const IS_FALSE = /^(0|-1|false|f)$/i;

/** The model, right or wrong, whose last line is `lines[last]`. */
export function modelAt(lines: string[], last: number, formula: Formula): Uint8Array | undefined {
  const { variables } = formula;
  const { words, isAnnounced } = wordsUpTo(lines, last, variables);
  // A lone number is more likely a count or a time.
  if (!isAnnounced && words.length < 2) return undefined;
  const literals = literalsIn(words);
  const [byLiterals, byTruth] = [literals && modelOf(literals, formula), truthValuesIn(words, variables)];
  // What repeats a literal is more likely to be another kind of list.
  const hasRepeats = literals !== undefined && new Set(literals).size < literals.length;
  const readings = hasRepeats ? [byTruth, byLiterals] : [byLiterals, byTruth];
  const right = readings.find((values) => values && verifyModel(formula, values) === undefined);
  if (right || (isAnnounced && byTruth)) return right ?? byTruth;
  return !hasRepeats && (isAnnounced || literals?.length === variables) ? byLiterals : undefined;
}

/** Undefined for a line that is no part of a model. */
function wordsOn(line: string): string[] | undefined {
  const words = itemsOn(line.replace(VALUE_LINE, ''));
  return (words.length > 0 || VALUE_LINE.test(line)) && words.every((word) => WORD.test(word)) ? words : undefined;
}

/** After "satisfiable" or on `v` lines, a model may run over several lines, with comments between them. */
function wordsUpTo(lines: string[], last: number, variables: number): { words: string[]; isAnnounced: boolean } {
  const neighbourOf = (from: number, step: number): number => {
    let at = from + step;
    while (at in lines && COMMENT.test(lines[at])) at += step;
    return at;
  };
  const goesOn = (at: number, next: number): boolean => {
    if (!(at in lines && next in lines) || VALUE_LINE.test(lines[at]) !== VALUE_LINE.test(lines[next])) return false;
    // A line with a heading, such as `decisions: 7`, stands alone.
    if ([at, next].some((one) => afterHeading(lines[one]) !== lines[one])) return false;
    const words = wordsOn(lines[at]);
    const isEnded = words?.at(-1) === '0' && (words.length > 1 || VALUE_LINE.test(lines[at]));
    const isWhole =
      !VALUE_LINE.test(lines[at]) &&
      [at, next].some((one) => Number(wordsOn(lines[one])?.filter((word) => word !== '0').length) >= variables);
    return words !== undefined && !isEnded && !isWhole && wordsOn(lines[next]) !== undefined;
  };

  const own = COMMENT.test(lines[last]) ? undefined : wordsOn(lines[last]);
  if (!own || goesOn(last, neighbourOf(last, 1))) return { words: [], isAnnounced: false };
  const block = [last];
  for (let at = neighbourOf(last, -1); goesOn(at, block[block.length - 1]); at = neighbourOf(at, -1)) block.push(at);
  const isAnnounced =
    VALUE_LINE.test(lines[last]) || SAYS_SOME.test(lines[neighbourOf(block[block.length - 1], -1)] ?? '');
  return { words: isAnnounced ? block.reverse().flatMap((at) => wordsOn(lines[at]) ?? []) : own, isAnnounced };
}

/** A list of literals may end in 0. */
function literalsIn(words: string[]): number[] | undefined {
  const literals = (words.at(-1) === '0' ? words.slice(0, -1) : words).map(Number);
  return literals.every(Number.isInteger) ? literals : undefined;
}

/** Variables may be left out if every clause holds whatever their values. Otherwise the verifier is to find them unset. */
function modelOf(literals: number[], formula: Formula): Uint8Array | undefined {
  const [values, listed] = [valuesOf(literals, formula.variables), new Set(literals)];
  if (!values?.includes(UNSET) || literals.some((literal) => listed.has(-literal))) return values;
  const holds = (clause: number[]): boolean =>
    clause.some((literal) => listed.has(literal)) || clause.some((literal) => clause.includes(-literal));
  return clausesOf(formula).every(holds) ? values.map((value) => (value === UNSET ? FALSE : value)) : values;
}

function truthValuesIn(words: string[], variables: number): Uint8Array | undefined {
  const each = words.length === 1 && /^[01]+$/.test(words[0]) ? [...words[0]] : words;
  if (each.length !== variables || !each.every((word) => IS_TRUE.test(word) || IS_FALSE.test(word))) return undefined;
  return Uint8Array.from(each, (word) => (IS_TRUE.test(word) ? TRUE : FALSE));
}
