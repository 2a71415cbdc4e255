import { UsageError } from '../../../../core/errors.js';
import { exactly, type KnownAnswer } from '../../../../core/instance-set.js';
import type { Reading } from '../../../../core/reader.js';
import { plural, printable, shorten } from '../../../../text/words.js';
import { parseGrid } from '../../grid.js';
import { hasPlaces, isPencilled, PENCIL_CAUSE } from './pencil-marks.js';
import { type Cells, Decoder, type Hints, isBlank, isFull, symbolsOf } from './symbols.js';

/** A line's number, or a path into JSON. */
export type Place = number | string;

/** Cells that are meant as one grid, not yet checked. */
export interface Found {
  place: Place;
  cells: Cells;
  name?: string;
  /** Of its solutions, as the file writes it. */
  count?: string;
  solution?: Cells;
  /** The words above or before it, which may call it a solution. */
  title?: string;
  /** Its cells come from several rows. */
  isGrid?: boolean;
}

export interface Damage {
  place: Place;
  cause: string;
}

/** Text that is no part of a puzzle. */
export interface Ignored {
  place: Place;
  ignored: string;
}

export type Finding = Found | Damage | Ignored;

/** So many tables of cells show whether a text's are puzzles. */
const TABLES_JUDGED = 20;
export const SOLUTION_TITLE = /^\W*(?:solution|solved|answer)\b/i;
/** How far a player has got with the puzzle before it. */
export const STATE_TITLE =
  /^\W*(?:(?:current|saved|game|player|my)\W*)?(?:state|progress|position|current|colou?rs)\W*$/i;

/** Turns findings into instances. It holds each puzzle back until the next grid, which may be its solution. */
export class Collector {
  isEmpty = true;
  private readonly decoder: Decoder;
  private readonly tables: string[] = [];
  private readonly ignored: { count: number; first?: Ignored } = { count: 0 };
  private held?: Found;
  private afterDamage = false;
  private hasSeenSolutions = false;
  private hasWarnedOfCount = false;

  constructor(
    private readonly label: string,
    private readonly reading: Reading,
    private readonly hints: Hints,
  ) {
    this.decoder = new Decoder(hints);
  }

  take(finding: Finding): void {
    if ('ignored' in finding) {
      this.ignored.count++;
      this.ignored.first ??= finding;
      return;
    }
    const title = 'cells' in finding ? (finding.title ?? finding.name ?? '') : '';
    const keepsGivens = (): unknown => 'cells' in finding && this.held && completes(finding.cells, this.held.cells);
    if (STATE_TITLE.test(title) && (title.startsWith('[') || keepsGivens())) {
      this.reading.warn(
        `${this.label}:${finding.place}: this grid is a player's progress, and no puzzle. It is ignored.`,
      );
      return;
    }
    this.isEmpty = false;
    if ('cause' in finding) {
      this.flush();
      this.report(finding);
    } else if (!this.takeAsSolution(finding, SOLUTION_TITLE.test(title))) {
      this.flush();
      this.held = finding;
    }
    this.afterDamage = 'cause' in finding;
  }

  /** Returns whether these are puzzles. Other tables of digits have a grid's shape too, but very many of theirs clash. */
  end(): boolean {
    this.flush();
    const { count, first } = this.ignored;
    if (first) {
      const text = `"${shorten(printable(first.ignored).trim(), 40)}"`;
      this.reading.warn(
        `${this.label}: passed over text on ${plural(count, 'line')}, from line ${first.place}: ${text}.`,
      );
    }
    const clashes = this.tables.flatMap(whichGivensClash);
    return clashes.filter(Boolean).length < Math.max(4, clashes.length / 3);
  }

  private flush(): void {
    const { held } = this;
    if (!held) return;
    this.held = undefined;
    let decoded: { input: string; solution?: string };
    try {
      decoded = this.decoder.decode(held.cells, held.solution);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      this.report({ place: held.place, cause: isPencilled(String(held.cells)) ? PENCIL_CAUSE : error.message });
      return;
    }
    if (hasPlaces(decoded.input)) {
      this.report({ place: held.place, cause: PENCIL_CAUSE });
      return;
    }
    const isTable = held.isGrid || typeof held.cells !== 'string';
    if (isTable && this.tables.length < TABLES_JUDGED) this.tables.push(decoded.input);
    const known = this.knownOf(held);
    const line = known && typeof held.place === 'number' ? held.place : undefined;
    this.reading.add({ input: decoded.input, solution: decoded.solution, name: held.name, known, line });
  }

  private knownOf({ place, count }: Found): KnownAnswer | undefined {
    if (count === undefined) return undefined;
    const number = exactNumber(count);
    if (number !== undefined) return exactly(number);
    if (!this.hasWarnedOfCount && !this.reading.done) {
      const quoted = `"${shorten(printable(count), 30)}"`;
      this.reading.warn(
        `${this.label}:${place}: ${quoted} is no exact count of solutions. It is ignored, like any other such.`,
      );
    }
    this.hasWarnedOfCount = true;
    return undefined;
  }

  private takeAsSolution({ cells, count, solution }: Found, isSolution: boolean): boolean {
    const { held, hints } = this;
    if (count !== undefined || solution !== undefined || !isFull(cells, hints)) return false;
    const isExpected = isSolution || this.hasSeenSolutions;
    if (!held) return this.afterDamage && isExpected;
    if (held.solution !== undefined) return isSolution;
    const isBroken = held.cells.length !== cells.length && !Number.isInteger(Math.sqrt(held.cells.length));
    if (!(isSolution || (isBroken && isExpected) || (!isFull(held.cells, hints) && completes(cells, held.cells)))) {
      return false;
    }
    held.solution = cells;
    this.hasSeenSolutions = true;
    return true;
  }

  private report({ place, cause }: Damage): void {
    this.reading.damaged(`${this.label}:${place}: ${cause}`);
  }
}

/** For each given, whether another in its row or column has the same digit. */
function whichGivensClash(input: string): boolean[] {
  const { size, cells } = parseGrid(input);
  const givens = [...cells.keys()].filter((cell) => cells[cell] > 0);
  const arePeers = (one: number, other: number): boolean =>
    one !== other && (one % size === other % size || Math.floor(one / size) === Math.floor(other / size));
  return givens.map((one) => givens.some((other) => cells[one] === cells[other] && arePeers(one, other)));
}

/** `12`, `12.0` or `1.20E+01`; but not `1.23E+08`, which a spreadsheet may have rounded. */
function exactNumber(text: string): number | undefined {
  const [form, decimals = '', exponent = 0] = /^\d+(?:\.(\d+))?(?:e\+?(\d+))?$/i.exec(text) ?? [];
  // A point before three digits may mark thousands.
  if (form === undefined || /^[1-9]\d{0,2}\.\d{3}$/.test(text)) return undefined;
  return Number(exponent) <= decimals.length && Number.isSafeInteger(Number(text)) ? Number(text) : undefined;
}

/** Whether a grid keeps a puzzle's givens. Any grid would keep none, so there must be some. */
function completes(full: Cells, puzzle: Cells): boolean {
  const symbols = symbolsOf(full);
  const givens = [...symbolsOf(puzzle)].flatMap((symbol, cell) => (isBlank(symbol) ? [] : [symbol === symbols[cell]]));
  return full.length === puzzle.length && givens.length > 0 && givens.every(Boolean);
}
