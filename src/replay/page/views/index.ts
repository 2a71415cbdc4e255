import type { Layout } from '../../../core/layout.js';
import { boardView } from './board.js';
import { domainsView } from './domains.js';
import { formulaView } from './formula.js';
import { graphView } from './graph.js';
import { gridView } from './grid.js';
import { matchView } from './match.js';
import { variablesView } from './variables.js';
import type { View } from './view.js';

const VIEWS: { [Kind in Layout['kind']]: View<Extract<Layout, { kind: Kind }>> } = {
  grid: gridView,
  board: boardView,
  graph: graphView,
  formula: formulaView,
  domains: domainsView,
  match: matchView,
  variables: variablesView,
};

export function viewOf(layout: Layout): View {
  return VIEWS[layout.kind];
}
