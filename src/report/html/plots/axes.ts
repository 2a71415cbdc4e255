import { extent } from 'simple-statistics';
import type { Rows } from '../../../record/rows.js';
import { formatCount, formatNs } from '../../../text/words.js';

/** What a solve cost. */
export interface Cost {
  name: 'time' | 'nodes';
  /** Absent unless the instance was solved and this was measured. Never 0, which a log scale cannot show. */
  of(rows: Rows, id: number): number | undefined;
  tick(value: number): string;
  phrase(value: number): string;
}

export const TIME: Cost = {
  name: 'time',
  of: (rows, id) => rows.ownTimeOf(id) || undefined,
  phrase: formatNs,
  tick: (ns) => formatNs(ns).replace(/\.0+ |(\.\d*[1-9])0+ /, '$1 '),
};

export const NODES: Cost = {
  name: 'nodes',
  of(rows, id) {
    const nodes = rows.nodesOf(id);
    return rows.isOk(id) && nodes !== undefined ? Math.max(1, nodes) : undefined;
  },
  phrase: (nodes) => (nodes === 1 ? 'at most 1 node' : `${formatCount(nodes)} nodes`),
  tick: compact,
};

export function noNodesNote(solvers: { rows: Rows }[]): string | false {
  const hasZero = solvers.some(({ rows }) => rows.ids.some((id) => rows.nodesOf(id) === 0));
  return hasZero && 'A search of no nodes is drawn at 1.';
}

function compact(value: number): string {
  return value.toLocaleString('en-US', { notation: 'compact', maximumSignificantDigits: 3 });
}

export function factorTick(factor: number): string {
  return `${factor.toLocaleString('en-US', { maximumSignificantDigits: 3 })}x`;
}

export interface LinearChannel {
  type: 'quantitative';
  scale: { type: 'linear'; domain: [number, number]; nice: false; zero: false };
  axis: { title: string; format: string; tickCount: number };
}

export function linearChannel(domain: [number, number], title: string, tickCount: number): LinearChannel {
  return {
    type: 'quantitative',
    scale: { type: 'linear', domain, nice: false, zero: false },
    axis: { title, format: ',~r', tickCount },
  };
}

export interface LogChannel {
  type: 'quantitative';
  scale: { type: 'log'; domain: [number, number]; nice: false };
  axis: { title: string | null; values: number[]; labelExpr: string; labelOverlap: false };
}

/** A log scale that holds all the values, with at most `most` ticks at round numbers. */
export function logChannel(
  values: number[],
  title: string | null,
  tick: (value: number) => string,
  most: number,
): LogChannel {
  const [least, greatest] = extent(values);
  const margin = Math.max(1.1, (greatest / least) ** 0.04);
  const domain: [number, number] = [least / margin, greatest * margin];
  const ticks = roundNumbers(domain, most);
  const labelExpr = `${JSON.stringify(ticks.map(tick))}[indexof(${JSON.stringify(ticks)}, datum.value)]`;
  return {
    type: 'quantitative',
    scale: { type: 'log', domain, nice: false },
    axis: { title, values: ticks, labelExpr, labelOverlap: false },
  };
}

/** From fine to coarse: the leading digits of the ticks in each decade. */
const LEADING_DIGITS = [[1, 1.1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 9], [1, 1.5, 2, 3, 5, 7], [1, 2, 5], [1, 3], [1]];

function roundNumbers([low, high]: [number, number], most: number): number[] {
  const first = Math.floor(Math.log10(low));
  const decades = Array.from({ length: Math.ceil(Math.log10(high)) - first + 1 }, (_, index) => first + index);
  const ticks = (digits: number[], stride: number): number[] =>
    decades
      .filter((decade) => decade % stride === 0)
      .flatMap((decade) => digits.map((digit) => Number(`${digit}e${decade}`)))
      .filter((value) => value >= low && value <= high);
  const choices = [...LEADING_DIGITS.map((digits) => ticks(digits, 1)), ...decades.map((_, at) => ticks([1], at + 2))];
  return choices.find(({ length }) => length <= most) ?? [];
}
