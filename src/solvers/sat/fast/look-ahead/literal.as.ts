// What the look-ahead search knows of each literal. Clauses hold the addresses of these records.
// @inline all
import { variables } from '../formula.as';

/** The values of up to seven literals add up to the number of false ones, or to TRUE or more if one is true. */
export const OPEN = 0;
export const FALSE = 1;
export const TRUE = 8;

export class Literal {
  /** One bit for each lane in which it is false. */
  falseIn: v128;
  /** How much it would constrain the formula to make it false. */
  weight: f32;
  nextWeight: f32;
  value: i32;
}

const RECORD = 32;
/** A multiple of two records, so that a literal's address and its negation's differ in one bit. */
let first: usize = 0;

export function startLiterals(): void {
  first = (heap.alloc(bytesOfLiterals() + 2 * RECORD) | (2 * RECORD - 1)) + 1;
  memory.fill(first, 0, bytesOfLiterals());
}

export function bytesOfLiterals(): i32 {
  return 2 * RECORD * variables;
}

export function saveLiterals(address: usize): void {
  memory.copy(address, first, bytesOfLiterals());
}

export function restoreLiterals(address: usize): void {
  memory.copy(first, address, bytesOfLiterals());
}

/** The record of a literal as formula.as.ts numbers it. */
export function literalNumbered(number: i32): Literal {
  return changetype<Literal>(first + number * RECORD);
}

export function not(literal: Literal): Literal {
  return changetype<Literal>(changetype<usize>(literal) ^ RECORD);
}

export function setValue(literal: Literal, value: i32): void {
  literal.value = value;
  not(literal).value = select(TRUE + FALSE - value, OPEN, value);
}

/** The bytes that a literal takes in a list. */
export const SLOT = 4;

export function literalAt(address: usize): Literal {
  return load<Literal>(address);
}
