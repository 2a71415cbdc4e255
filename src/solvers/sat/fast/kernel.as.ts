// What the solver `fast` calls. Read formula.as.ts first, for the layout that all methods share.
export {
  conflicts,
  count,
  flips,
  literals,
  model,
  nodes,
  renumberLiterals,
  restarts,
  startFormula,
  starts,
} from './formula.as';
export { learnFor, startLearning } from './learning/search.as';
export { lookAheadFor, progress, startLookAhead } from './look-ahead/search.as';
export { randomWidth } from './shape.as';
export { startWalk, walkFor } from './walk.as';
