// The functions of a file and who calls whom, as read from its source in either language, and what follows from that.

export interface Outline {
  /** Of those that share a name, only the last. */
  functions: Outlined[];
  /** Whether it has something that was surely meant as a solver or a problem. */
  hasSolver?: boolean;
  mentionsInput: boolean;
}

export interface Outlined {
  /** After those of the classes and functions around it: `Solution.solveNQueens.search`. */
  name: string;
  /** Whether it is called as `x.name(…)`. */
  isMethod: boolean;
  /** What it calls: `name`, or `.name` for a method. */
  calls: string[];
  parameters: string[];
  /** How many of those have no default. */
  needed: number;
  /** Whether it can be called from outside the file's other functions. */
  isCallable: boolean;
  isExported?: boolean;
}

export const shortName = (name: string): string => name.slice(name.lastIndexOf('.') + 1);
const scopeOf = (name: string): string => name.slice(0, name.lastIndexOf('.') + 1);

/** The functions that a call may mean. `from` is the name of the caller, or empty at the top of the file. */
export function calledBy(call: string, from: string, { functions }: Outline): Outlined[] {
  const isMethod = call.startsWith('.');
  const named = functions.filter((one) => one.isMethod === isMethod && shortName(one.name) === shortName(call));
  const inScope = named.filter(({ name }) => `${from}.`.startsWith(scopeOf(name)));
  if (inScope.length === 0) return isMethod ? named : named.filter(({ isCallable }) => isCallable);
  return [inScope.reduce((inner, one) => (one.name.length > inner.name.length ? one : inner))];
}

/** Each is asked for many times. */
const [CALLEES, REACHES] = [new WeakMap<Outlined, Outlined[]>(), new WeakMap<Outlined, Set<Outlined>>()];

function calleesOf(one: Outlined, outline: Outline): Outlined[] {
  const callees = CALLEES.get(one) ?? [...new Set(one.calls)].flatMap((call) => calledBy(call, one.name, outline));
  CALLEES.set(one, callees);
  return callees;
}

/** All that it calls, directly or not, from the nearest. A recursive function is among them itself. */
export function reachOf(start: Outlined, outline: Outline): Set<Outlined> {
  const known = REACHES.get(start);
  if (known) return known;
  const reached = new Set(calleesOf(start, outline));
  for (const one of reached) for (const callee of calleesOf(one, outline)) reached.add(callee);
  REACHES.set(start, reached);
  return reached;
}

/** The recursive function that it leads to. Of several, the search is the one that itself leads to the most. */
export function searchOf(start: Outlined, outline: Outline): Outlined | undefined {
  const recursive = [...new Set([start, ...reachOf(start, outline)])]
    .map((one) => ({ one, reach: reachOf(one, outline) }))
    .filter(({ one, reach }) => reach.has(one));
  return recursive.sort((a, b) => b.reach.size - a.reach.size).at(0)?.one;
}

/** Those of them that none of the others calls. Of two that call each other, neither is within the other. */
export function outermostOf(among: Outlined[], outline: Outline): Outlined[] {
  const reaches = among.map((one) => reachOf(one, outline));
  return among.filter((one, own) => !among.some((other, at) => reaches[at].has(one) && !reaches[own].has(other)));
}

export function signatureOf({ name, parameters }: Outlined): string {
  return `${name}(${parameters.join(', ')})`;
}
