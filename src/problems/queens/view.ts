import { type Picture, type Scene, stands, type View } from '../../core/view.js';
import { svg } from '../../views/dom.js';
import { createMark, lookOf, moveMark, setLook } from '../../views/mark.js';
import type { Board } from './board.js';

const CROWN = 'M.31 .64.23 .35.38 .49.5 .25.62 .49.77 .35.69 .64ZM.31 .67h.38v.06h-.38Z';
/** On larger boards the dots would be noise. */
const MOST_ROWS_WITH_DOTS = 32;

function createQueen(): SVGElement {
  return createMark(svg('path', { class: 'glyph', d: CROWN }));
}

/** A dot on each attacked square of a row that has no queen yet. A row of dots is a dead end. */
function attackedSquares({ values, roles }: Scene): string {
  const rows = [...roles.keys()];
  const hasQueen = (row: number): boolean => stands(roles[row]);
  const filled = rows.filter(hasQueen);
  const dots = rows
    .filter((row) => !hasQueen(row))
    .flatMap((row) => {
      const columns = filled.flatMap((queen) => [-1, 0, 1].map((slope) => values[queen] + slope * (row - queen)));
      const onBoard = [...new Set(columns)].filter((column) => column >= 1 && column <= rows.length);
      return onBoard.map((column) => `M${column - 0.5} ${row + 0.5}h0`);
    });
  return dots.join('');
}

const crossAt = (x: number, y: number): string => `M${x + 0.3} ${y + 0.3}l.4 .4m0 -.4l-.4 .4`;

/** A cross on each square that the solver has ruled out of a row with no queen: in the latest step, or else earlier. */
function prunedSquares({ roles, pruned }: Scene, ofLatest: boolean): string {
  const crosses = [...(pruned ?? [])]
    .filter(([row]) => !stands(roles[row]))
    .flatMap(([row, columns]) =>
      [...columns].filter(([, isLatest]) => isLatest === ofLatest).map(([column]) => crossAt(column - 1, row)),
    );
  return crosses.join('');
}

function picture({ n: size }: Board): Picture {
  const rows = Array.from({ length: size }, (_, row) => row);
  const marks = rows.map(createQueen);
  // The dark squares of a row are the dashes of one line.
  const darkSquares = rows.map((row) => `M${1 - (row % 2)} ${row + 0.5}H${size}`).join('');
  const dots = svg('path', { class: 'attacked' });
  const crosses = svg('path', { class: 'crossed' });
  const latestCrosses = svg('path', { class: 'crossed latest' });
  const stuckRows = svg('path', { class: 'stuck-rows' });
  const squares = svg('path', { class: 'dark-squares', d: darkSquares });
  return {
    element: svg('svg', { viewBox: `0 0 ${size} ${size}` }, squares, dots, crosses, latestCrosses, stuckRows, ...marks),
    width: Math.min(4 * size, 480),
    show(scene) {
      for (const [row, mark] of marks.entries()) {
        setLook(mark, scene.roles[row] === 'empty' ? 'empty' : lookOf(scene, row));
        moveMark(mark, scene.values[row] - 1, row);
      }
      dots.setAttribute('d', size <= MOST_ROWS_WITH_DOTS && !scene.pruned ? attackedSquares(scene) : '');
      stuckRows.setAttribute('d', [...scene.stuck].map((row) => `M.05 ${row + 0.05}H${size - 0.05}v.9H.05Z`).join(''));
      crosses.setAttribute('d', prunedSquares(scene, false));
      latestCrosses.setAttribute('d', prunedSquares(scene, true));
    },
  };
}

const STYLE = `
.dark-squares { stroke: color-mix(in srgb, var(--muted) 22%, var(--card)); stroke-dasharray: 1; }
.attacked { stroke: var(--muted); stroke-linecap: round; stroke-width: 0.13; }
.crossed { stroke: var(--muted); stroke-linecap: round; stroke-width: 0.06; }
.stuck-rows { fill: none; stroke: var(--bad); stroke-dasharray: 0.18 0.1; stroke-width: 0.09; }
.crossed.latest { stroke: var(--bad); stroke-width: 0.1; }`;

export const view: View<Board> = {
  picture,
  style: STYLE,
  sample: createQueen,
  symbolOf: String,
  extras: () => ({
    attacked: svg('path', { class: 'attacked', d: 'M.5 .5h0' }),
    'ruled out': svg('path', { class: 'crossed', d: crossAt(0, 0) }),
  }),
  isSizeOnly: true,
};
