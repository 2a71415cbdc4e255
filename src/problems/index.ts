// What follows from the list of bundled problems.
import type { OwnOption } from '../core/option.js';
import { type Problem, problemOf } from '../core/problem.js';
import { withConstraintSolvers } from '../solvers/csp/index.js';
import * as definitions from './list.js';

type Definitions = typeof definitions;
type Definition = Definitions[keyof Definitions];

/** The problems of a run that names no set, problem or module. A program that names none solves the first. */
export const DEFAULT_PROBLEMS: string[] = [definitions.sudoku.name, definitions.queens.name];

const rankOf = ({ name }: Definition): number => [...DEFAULT_PROBLEMS, name].indexOf(name);

/** The default ones first, and then by name. */
export const BUNDLED_PROBLEMS: Problem[] = Object.values(definitions)
  .sort((one, other) => rankOf(one) - rankOf(other) || (one.name < other.name ? -1 : 1))
  .map((definition) => withConstraintSolvers(problemOf(definition)));

/** What a solver is given, by the name of its problem. */
export type Instances = { -readonly [Name in keyof Definitions]: ReturnType<Definitions[Name]['parse']> };

/** A name and a value for each option that a definition's type shows. */
type OptionsOf<Given> =
  | (Given extends { sizing: { option: infer Name extends string } } ? [Name, number[]] : never)
  | (Given extends { files: { options: infer Own extends Record<string, OwnOption> } }
      ? { [Name in keyof Own]: [Name, ReturnType<Own[Name]['read']>] }[keyof Own]
      : never);

/** The options that the problems add, for the library's types. */
export type ProblemOptions = { [Option in OptionsOf<Definition> as Option[0]]?: Option[1] };
