import type { Format } from '../../../core/reader.js';
import { lineFormat } from '../../../sets/line-format.js';
import { parseFormula } from '../formula.js';
import { cnf, isCnf } from './cnf.js';

/** Room for the one-line form of the largest file. */
const MAX_LINE_LENGTH = 128_000_000;

/**
 * It opens with a number of variables and has a negative literal. Then it is that line alone, or goes on past a first 0,
 * as DIMACS without its header would not.
 */
function isOneLine(opening: string): boolean {
  const [first = '', second] = opening.split(/[\r\n]+/).filter((line) => !/^\s*(#|$)/.test(line));
  if (!/^\s*[1-9][\d\s-]*$/.test(first) || !first.includes('-')) return false;
  const [variables, ...literals] = first.trim().split(/\s+/).map(Number);
  const clauses = literals.filter((literal) => literal === 0).length;
  const isInRange = !literals.some((literal) => Math.abs(literal) > variables) && !/\d-/.test(first);
  return isInRange && clauses >= (second === undefined ? 1 : 2);
}

const oneLine: Format = {
  ...lineFormat({ parse: parseFormula }, MAX_LINE_LENGTH),
  about: 'a formula a line',
  hasSignature: (text) => !isCnf(text) && isOneLine(text.opening),
};

export const FORMATS: Format[] = [oneLine, cnf];
