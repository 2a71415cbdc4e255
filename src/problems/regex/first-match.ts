// The verifier's own matcher, since RegExp may hang. It follows "Pattern Semantics" in the ECMAScript standard, where
// each part of a pattern is handed what comes after it, and it works out the outcome of each choice only once.
import type { AST } from '@eslint-community/regexpp';
import regexpp from '../../solvers/regex/regexpp.cjs';
import type { Search } from './parse.js';

/** All that the rest of a match depends on. */
interface Place {
  at: number;
  /** Whether the innermost optional turn of a loop has matched nothing so far. */
  isEmpty: boolean;
  /** For each group that is referred to: where it was entered, or once it is closed, what it captured. */
  groups: (number | string)[];
}

/** The rest of a pattern. It returns the ways to go on, best first. A way with no rest has matched. */
type Rest = (place: Place) => Way[];
type Way = [rest: Rest | undefined, place: Place];
type Direction = 1 | -1;

export function firstMatchOf(instance: Search): number[] | undefined {
  const { source, flags, text } = instance;
  const { pattern } = regexpp().parseRegExpLiteral(`/${source}/`);
  const referred: AST.Node[] = [];
  regexpp().visitRegExpAST(pattern, {
    onCapturingGroupEnter: (group) => group.references.length > 0 && referred.push(group),
  });
  /** By position, and then by choice and place. */
  const outcomes = new Map<number, Map<string | number, Place | undefined>>();
  const choices = new Map<Rest, number>();

  function choice(rest: Rest): Rest {
    choices.set(rest, choices.size);
    return rest;
  }

  /** Where the best way ends, if any does. It needs no call stack, but for a look-around within another. */
  function search(first: Way): Place | undefined {
    const ways = [first];
    // The choices on the path, each with the number of ways that were waiting before it.
    const open: { known: Map<string | number, Place | undefined>; key: string | number; waiting: number }[] = [];
    let end: Place | undefined;
    while (!end && ways.length > 0) {
      const [rest, place] = ways.pop() as Way;
      while (open.length > 0 && open[open.length - 1].waiting > ways.length) open.pop();
      const id = rest && choices.get(rest);
      if (id !== undefined) {
        const state = 2 * id + Number(place.isEmpty);
        const key = referred.length > 0 ? JSON.stringify([state, place.groups]) : state;
        const known = outcomes.get(place.at) ?? new Map();
        end = known.get(key);
        if (known.has(key)) continue;
        outcomes.set(place.at, known.set(key, undefined));
        open.push({ known, key, waiting: ways.length });
      }
      if (rest) for (const way of rest(place).reverse()) ways.push(way);
      else end = place;
    }
    if (end) for (const { known, key } of open) known.set(key, end);
    return end;
  }

  function disjunction(alternatives: AST.Alternative[], direction: Direction, then?: Rest): Rest {
    const branches = alternatives.map(({ elements }) =>
      (direction > 0 ? elements : elements.toReversed()).reduceRight((rest, next) => term(next, direction, rest), then),
    );
    const rest: Rest = (place) => branches.map((branch) => [branch, place]);
    return branches.length > 1 ? choice(rest) : rest;
  }

  function term(node: AST.Element, direction: Direction, then?: Rest): Rest | undefined {
    if (node.type === 'Quantifier') return quantified(node, direction, then);
    if (node.type === 'Assertion' && 'alternatives' in node) {
      const body = disjunction(node.alternatives, node.kind === 'lookahead' ? 1 : -1);
      return (place) => {
        const end = search([body, place]);
        return Boolean(end) === node.negate ? [] : [[then, { ...place, groups: (end ?? place).groups }]];
      };
    }
    if ('alternatives' in node) return group(node, direction, then);

    // RegExp cannot hang on one character, one anchor, or two strings to compare.
    if (node.type === 'Backreference') {
      const index = referred.indexOf(node.resolved as AST.Node);
      return ({ at, isEmpty, groups }) => {
        const captured = typeof groups[index] === 'string' ? groups[index] : '';
        const to = at + direction * captured.length;
        const found = text.substring(at, to);
        const isAlike = (): boolean => new RegExp(`^([^]{${found.length}})\\1$`, 'i').test(found + captured);
        const fits = found === captured || (flags.includes('i') && found.length === captured.length && isAlike());
        return fits ? [[then, { at: to, isEmpty: isEmpty && to === at, groups }]] : [];
      };
    }
    const spelled = node.type === 'Character' ? `\\u${node.value.toString(16).padStart(4, '0')}` : node.raw;
    const regexp = new RegExp(spelled, `${flags.replace('y', '')}y`);
    const move = node.type === 'Assertion' ? 0 : direction;
    return ({ at, isEmpty, groups }) => {
      regexp.lastIndex = Math.min(at, at + move);
      return at + move >= 0 && regexp.test(text) ? [[then, { at: at + move, isEmpty: isEmpty && !move, groups }]] : [];
    };
  }

  function group(node: AST.Group | AST.CapturingGroup, direction: Direction, then?: Rest): Rest {
    const index = referred.indexOf(node);
    if (index < 0) return disjunction(node.alternatives, direction, then);
    const body = disjunction(node.alternatives, direction, (place) => {
      const captured = text.substring(place.groups[index] as number, place.at);
      return [[then, { ...place, groups: place.groups.with(index, captured) }]];
    });
    return (place) => [[body, { ...place, groups: place.groups.with(index, place.at) }]];
  }

  function quantified(node: AST.Quantifier, direction: Direction, then?: Rest): Rest | undefined {
    const isInside = referred.map(({ start }) => start >= node.start && start < node.end);
    const cleared = ({ groups }: Place): Place['groups'] => groups.map((held, index) => (isInside[index] ? '' : held));
    let rest = then;
    for (let left = node.max === Infinity ? 1 : node.max - node.min; left > 0; left--) {
      const optional = choice((place) => {
        const turn: Way = [body, { at: place.at, isEmpty: true, groups: cleared(place) }];
        return node.greedy ? [turn, [then, place]] : [[then, place], turn];
      });
      const after = node.max === Infinity ? optional : rest;
      const body = term(node.element, direction, (place) => (place.isEmpty ? [] : [[after, place]]));
      rest = optional;
    }
    for (let left = node.min; left > 0; left--) {
      const body = term(node.element, direction, rest);
      rest = (place) => [[body, { ...place, groups: cleared(place) }]];
    }
    return rest;
  }

  const whole = disjunction(pattern.alternatives, 1);
  for (let start = 0; start <= (flags.includes('y') ? 0 : text.length); start++) {
    const end = search([whole, { at: start, isEmpty: false, groups: referred.map(() => '') }]);
    if (end) return [start, end.at];
    // To save memory, what later starts will hardly meet again is forgotten.
    if (referred.length > 0) outcomes.clear();
    else outcomes.delete(start);
  }
  return undefined;
}
