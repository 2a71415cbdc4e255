// The one list of the bundled problems. Each has a folder of its name here, and another in solvers/.
import { type Definition, problemOf } from '../core/definition.js';
import type { Problem } from '../core/problem.js';
import { withConstraintSolvers } from '../solvers/csp/index.js';
import type { ColouringOptions } from './colouring/options.js';
import colouring from './colouring/problem.js';
import packages from './packages/problem.js';
import queens from './queens/problem.js';
import regex from './regex/problem.js';
import sat from './sat/problem.js';
import type { SudokuOptions } from './sudoku/options.js';
import sudoku from './sudoku/problem.js';

const DEFINITIONS: Definition[] = [sudoku, queens, colouring, sat, regex, packages];

export const BUNDLED_PROBLEMS: Problem[] = DEFINITIONS.map(problemOf).map(withConstraintSolvers);

/** The problems of a run that names no set, problem or module. A program that names none solves the first. */
export const DEFAULT_PROBLEMS: string[] = [sudoku.name, queens.name];

/** The options that the problems add, for the library's types. */
export type ProblemOptions = SudokuOptions & ColouringOptions;
