// Edits a function's file in memory, so that it hands over the function and does without its demo. For counting, it
// also reports writes and calls. Text is only ever put in, and within a line, so errors and profiles keep their lines.
import type { Node } from '@babel/types';
import { HOOKS } from '../../core/functions/hooks.js';
import { callsOf, type ScriptFunction, type ScriptOutline } from './javascript.js';
import { calledBy, reachOf, searchOf } from './outline.js';
import { bare, isFunction, keyOf, nodesIn, parseProgram } from './syntax.js';

/** Puts text around a stretch of the source. */
type Wrap = [stretch: Pick<Node, 'start' | 'end'>, before: string, after: string];

/** The methods by which a row may be written to. */
const WRITING = ['fill', 'splice', 'copyWithin'];

/** The function's own file. Its code is untouched unless it is to be counted. */
export function editedFile(source: string, outline: ScriptOutline, entry: ScriptFunction, isCounted: boolean): string {
  const wraps = [...handOver(outline, entry), ...outline.topParts.flatMap(mayFail), ...stoppingDemo(outline, entry)];
  if (!isCounted) return wrapped(source, wraps);
  const search = searchOf(entry, outline) as ScriptFunction | undefined;
  return wrapped(source, [
    ...wraps,
    ...(search ? [reportingCalls(search)] : []),
    ...outline.body.flatMap(reportingWrites),
  ]);
}

/** A file that it imports, for counting. */
export function editedImport(path: string, source: string): string {
  return wrapped(source, reportingWrites(parseProgram(path, source)));
}

function handOver({ nameless }: ScriptOutline, { access }: ScriptFunction): Wrap[] {
  const { top, holder, key, isClass } = access as NonNullable<typeof access>;
  const hold = `${HOOKS}.hold(() => (${holder}), ${JSON.stringify(key)}, ${isClass});`;
  const wraps: Wrap[] = [[{ start: top[0].start, end: top[top.length - 1].end }, hold, '']];
  // A declaration needs no semicolon, but the expression that it becomes does.
  if (nameless) wraps.push([nameless, `(${HOOKS}.exported = `, /Declaration$/.test(nameless.type) ? ');' : ')']);
  return wraps;
}

/** A statement at the top of the file may fail, and the file goes on. */
function mayFail(part: Node): Wrap[] {
  if (part.type !== 'VariableDeclarator') return part.type.endsWith('Statement') ? [[part, 'try {', '} catch {}']] : [];
  const { init } = part;
  if (!init || isFunction(bare(init)) || /^(?!Template).*Literal$|^ClassExpression$/.test(init.type)) return [];
  const awaits = [...nodesIn(init, isFunction)].some(({ type }) => type === 'AwaitExpression');
  return [awaits ? [init, 'await (async () => (', '))().catch(() => [])'] : [init, `${HOOKS}.attempt(() => (`, '))']];
}

/** So a statement of the demo is ended where it would call the function. No code that the function runs is edited. */
function stoppingDemo(outline: ScriptOutline, entry: ScriptFunction): Wrap[] {
  const own = new Set<Node>([entry, ...reachOf(entry, outline)].map((one) => (one as ScriptFunction).node));
  return outline.body
    .flatMap((statement) => [...nodesIn(statement, (node) => own.has(node))])
    .filter(
      (node) =>
        node.type === 'CallExpression' && callsOf(node).some((call) => calledBy(call, '', outline).includes(entry)),
    )
    .map((call) => [call, ` ${HOOKS}.stopDemo()(`, ')']);
}

function reportingCalls({ node: { body } }: ScriptFunction): Wrap {
  if (body.type !== 'BlockStatement') return [body, `(${HOOKS}.call(), `, ')'];
  return [{ start: Number(body.start) + 1, end: Number(body.end) - 1 }, `${HOOKS}.call();`, ''];
}

/** `row[column] = digit` becomes `at(row)[column] = digit`. */
function reportingWrites(root: Node): Wrap[] {
  return [...nodesIn(root)]
    .flatMap(targetsOf)
    .map(bare)
    .flatMap((target): Wrap[] => {
      if (target.type !== 'MemberExpression' || target.object.type === 'Super') return [];
      const isWrite = target.computed || WRITING.includes(keyOf(target.property) ?? '');
      return isWrite ? [[target.object, ` ${HOOKS}.at((`, '))']] : [];
    });
}

function targetsOf(node: Node): Node[] {
  if (node.type === 'AssignmentExpression') return [node.left];
  if (node.type === 'UpdateExpression') return [node.argument];
  if (node.type === 'ArrayPattern') return node.elements.flatMap((one) => one ?? []);
  return node.type === 'CallExpression' && 'computed' in node.callee && !node.callee.computed ? [node.callee] : [];
}

/** Stretches nest. Of two that are the same, the earlier goes outside. */
function wrapped(source: string, wraps: Wrap[]): string {
  const outsideIn = wraps.toSorted(([a], [b]) => Number(a.start) - Number(b.start) || Number(b.end) - Number(a.end));
  const inserts = [
    ...outsideIn.toReversed().map(([{ end }, , text]) => ({ at: Number(end), text })),
    ...outsideIn.map(([{ start }, text]) => ({ at: Number(start), text })),
  ].sort((a, b) => a.at - b.at);
  const pieces = inserts.map(({ at, text }, index) => source.slice(inserts[index - 1]?.at ?? 0, at) + text);
  return pieces.join('') + source.slice(inserts.at(-1)?.at ?? 0);
}
