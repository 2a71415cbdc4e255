// A pattern as a graph of states, by Thompson's construction. A match is a path from the first state to `match`.
import type { AST } from '@eslint-community/regexpp';
import type { Instances } from '../../define.js';
import { type CharacterSet, setOf } from './characters.js';
import regexpp from './regexpp.cjs';

/** `column` is where an element stands in the pattern, from 1. Inside a look-behind, the text is read backwards. */
export type Step = { next: State } & (
  | { kind: 'character'; set: CharacterSet; column: number; isBackward: boolean }
  | { kind: 'back-reference'; slot: number; ignoresCase: boolean; column: number; isBackward: boolean }
  | { kind: 'start' | 'end'; breaks: CharacterSet }
  | { kind: 'boundary'; letters: CharacterSet; isNegated: boolean }
  | { kind: 'look'; body: State; isNegated: boolean }
  // A group that is referred to has two slots, for its start and its end. Each turn of a loop clears those inside it.
  | { kind: 'save'; slot: number }
  | { kind: 'clear'; slots: number[] }
  // Around each optional turn of a loop, which fails if it matches nothing.
  | { kind: 'enter' | 'leave' }
);

/** A choice. Its order is all that makes a repeat greedy or lazy. */
type Fork = { kind: 'fork'; first: State; second: State };

type Unnumbered = Step | Fork | { kind: 'match' };
export type State = Unnumbered & { id: number };

interface Graph {
  first: State;
  states: number;
  slots: number;
  /** Whether it has neither a back-reference nor a look-around. */
  isRegular: boolean;
}

export interface Automaton extends Graph {
  text: string;
  /** The last position at which a match may start. */
  lastStart: number;
}

/** No search changes a graph, so the copies of an instance that are timed in a row share one. */
let latest: { literal: string; graph: Graph } | undefined;

export function automatonOf({ source, flags, text }: Instances['regex']): Automaton {
  const literal = `/${source}/${flags}`;
  if (latest?.literal !== literal)
    latest = { literal, graph: graphOf(regexpp().parseRegExpLiteral(literal).pattern, flags) };
  const { first, states, slots, isRegular } = latest.graph;
  return { first, states, slots, isRegular, text, lastStart: flags.includes('y') ? 0 : text.length };
}

function graphOf(pattern: AST.Pattern, flags: string): Graph {
  const groups: AST.CapturingGroup[] = [];
  regexpp().visitRegExpAST(pattern, {
    onCapturingGroupEnter: (group) => group.references.length > 0 && groups.push(group),
  });
  let states = 0;
  let isRegular = true;

  function add<S extends Unnumbered>(state: S): S & { id: number } {
    return Object.assign(state, { id: states++ });
  }

  /** Each function returns the state that matches its part of the pattern, and then goes on to `next`. */
  function anyOf(alternatives: AST.Alternative[], next: State, isBackward: boolean): State {
    return alternatives
      .map(({ elements }) => (isBackward ? elements : elements.toReversed()))
      .map((lastFirst) => lastFirst.reduce((rest, element) => one(element, rest, isBackward), next))
      .reduceRight((second, first) => add({ kind: 'fork', first, second }));
  }

  function one(element: AST.Element, next: State, isBackward: boolean): State {
    const column = element.start;
    switch (element.type) {
      case 'Quantifier':
        return repeat(element, next, isBackward);
      case 'Assertion':
        return assertion(element, next);
      case 'Group':
        return anyOf(element.alternatives, next, isBackward);
      case 'CapturingGroup': {
        if (!groups.includes(element)) return anyOf(element.alternatives, next, isBackward);
        const slot = 2 * groups.indexOf(element);
        const close = add({ kind: 'save', slot: isBackward ? slot : slot + 1, next });
        const body = anyOf(element.alternatives, close, isBackward);
        return add({ kind: 'save', slot: isBackward ? slot + 1 : slot, next: body });
      }
      case 'Backreference': {
        isRegular = false;
        const slot = 2 * groups.indexOf(element.resolved as AST.CapturingGroup);
        return add({ kind: 'back-reference', slot, ignoresCase: flags.includes('i'), column, isBackward, next });
      }
      default:
        return add({ kind: 'character', set: charactersOf(element, flags), column, isBackward, next });
    }
  }

  /** Counted repeats are written out: `a{2,4}` is `aa(a(a)?)?`, and `a+` is `aa*`. */
  function repeat({ element, min, max, greedy }: AST.Quantifier, next: State, isBackward: boolean): State {
    const slots = groups.flatMap(({ start }, index) =>
      start >= element.start && start < element.end ? [2 * index, 2 * index + 1] : [],
    );
    const turn = (rest: State): State => {
      const body = one(element, rest, isBackward);
      return slots.length > 0 ? add({ kind: 'clear', slots, next: body }) : body;
    };
    const optionalTurn = (rest?: State): State => {
      const fork = add<Fork>({ kind: 'fork', first: next, second: next });
      fork[greedy ? 'first' : 'second'] = element.type.startsWith('Character')
        ? turn(rest ?? fork)
        : add({ kind: 'enter', next: turn(add({ kind: 'leave', next: rest ?? fork })) });
      return fork;
    };

    let first = next;
    if (max === Infinity) first = optionalTurn();
    else for (let turns = min; turns < max; turns++) first = optionalTurn(first);
    for (let turns = 0; turns < min; turns++) first = turn(first);
    return first;
  }

  function assertion(element: AST.Assertion, next: State): State {
    switch (element.kind) {
      case 'start':
      case 'end':
        return add({ kind: element.kind, breaks: flags.includes('m') ? setOf('[\\n\\r\\u2028\\u2029]') : [], next });
      case 'word':
        return add({ kind: 'boundary', letters: setOf('\\w'), isNegated: element.negate, next });
      default: {
        isRegular = false;
        const body = anyOf(element.alternatives, add({ kind: 'match' }), element.kind === 'lookbehind');
        return add({ kind: 'look', body, isNegated: element.negate, next });
      }
    }
  }

  const first = anyOf(pattern.alternatives, add({ kind: 'match' }), false);
  return { first, states, slots: 2 * groups.length, isRegular };
}

function charactersOf(element: AST.Element, flags: string): CharacterSet {
  if (element.type !== 'Character') return setOf(element.raw, flags);
  const { value } = element;
  return flags.includes('i') ? setOf(`\\u${value.toString(16).padStart(4, '0')}`, flags) : [[value, value]];
}
