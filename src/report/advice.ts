import type { Header } from '../record/schema.js';
import type { Choice } from './choices.js';
import type { ReplayAdvice } from './html/extremes.js';

/** The commands that a report offers. Only the command line knows how they are typed, so it supplies them. */
export interface Advice {
  replay: ReplayAdvice;
  /** A sentence that ends in the command. */
  confirm(choice: Choice, options: Header['options']): string;
}
