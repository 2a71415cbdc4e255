// The outline of a JavaScript or TypeScript file.
import type { CallExpression, Class, Function as FunctionNode, Node, ObjectExpression, Statement } from '@babel/types';
import { HOOKS } from '../../core/functions/hooks.js';
import { type Outline, type Outlined, shortName } from './outline.js';
import { bare, childrenOf, isFunction, keyOf, parseProgram, pathOf } from './syntax.js';

export interface ScriptOutline extends Outline {
  functions: ScriptFunction[];
  body: Statement[];
  /** The statements at the top of the file, and of each function that wraps it. A declaration has a part for each name. */
  topParts: Node[];
  /** A default export that has no name. */
  nameless?: Node;
}

export interface ScriptFunction extends Outlined {
  node: FunctionNode;
  /** If it is callable: from these statements, it is the member `key` of `holder`, or of an object of that class. */
  access?: { top: Statement[]; holder: string; key: string; isClass: boolean };
}

/** Where in the file a node stands. */
interface Place {
  /** The names around it, each with a dot after it. */
  scope: string;
  /** Gets the calls that it makes. */
  calls: string[];
  /** Absent inside a function. */
  top?: Statement[];
}

const EXPORTS = /^(module\.)?exports\b\.?/;
const READS_INPUT = /\bprocess\.stdin\b|\breadFileSync\(\s*(0|['"`]\/dev\/stdin)/;

export function outlineScript(path: string, source: string): ScriptOutline {
  const outliner = new Outliner(source);
  const { body } = parseProgram(path, source);
  outliner.top(body);
  return { ...outliner.outline(), body };
}

class Outliner {
  private functions: ScriptFunction[] = [];
  private readonly exported = new Set<string>();
  private readonly found: Omit<ScriptOutline, 'functions' | 'mentionsInput' | 'body'> = { topParts: [] };

  constructor(private readonly source: string) {}

  outline(): Omit<ScriptOutline, 'body'> {
    for (const one of this.functions) one.isExported ||= one.isCallable && this.exported.has(one.name.split('.')[0]);
    return { ...this.found, functions: this.functions, mentionsInput: READS_INPUT.test(this.source) };
  }

  top(statements: Statement[]): void {
    for (const statement of statements) {
      const declared = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
      const parts = declared?.type === 'VariableDeclaration' ? declared.declarations : [declared ?? statement];
      for (const part of parts) {
        if (declared !== statement && 'id' in part && part.id) this.exported.add(pathOf(part.id) ?? '');
        this.found.topParts.push(part);
        this.visit(part, { scope: '', calls: [], top: statements });
      }
    }
  }

  private visit(node: Node, place: Place): void {
    if (node.type === 'CallExpression' && place.top && this.visitWrapper(node)) return;
    if (node.type === 'CallExpression' || node.type === 'OptionalCallExpression') place.calls.push(...callsOf(node));
    if (node.type === 'ObjectExpression') this.found.hasSolver ||= isSolver(node);
    if (node.type === 'ExportSpecifier') this.exported.add(node.local.name);

    const assigned = node.type === 'AssignmentExpression' && pathOf(node.left);
    if (assigned) this.define(assigned, node.right, place);
    else if (node.type === 'VariableDeclarator' && node.id.type === 'Identifier' && node.init) {
      this.define(node.id.name, node.init, place);
    } else if (node.type === 'ExportDefaultDeclaration') this.defineDefault(node.declaration, place);
    else if ((isFunction(node) || node.type === 'ClassDeclaration') && 'id' in node && node.id) {
      this.define(node.id.name, node, node.type === 'FunctionExpression' ? { ...place, top: undefined } : place);
      if (node.type === 'FunctionExpression') place.calls.push(node.id.name);
    } else {
      const inner = isFunction(node) ? { ...place, top: undefined } : place;
      for (const child of childrenOf(node)) this.visit(child, inner);
    }
  }

  /** A file may be wrapped in a function that is called at once, or handed to one that is. */
  private visitWrapper({ callee, arguments: given }: CallExpression): boolean {
    const called = callee.type === 'MemberExpression' ? callee.object : callee;
    const bodies = [called, ...given].flatMap((one) =>
      isFunction(one) && one.body.type === 'BlockStatement' ? one.body : [],
    );
    if (!isFunction(called) || bodies.length === 0) return false;
    for (const { body } of bodies) this.top(body);
    return true;
  }

  private defineDefault(value: Node, place: Place): void {
    const name = pathOf(value) ?? (/Declaration$/.test(value.type) && 'id' in value && value.id && pathOf(value.id));
    if (name) this.exported.add(name);
    else if (!value.type.startsWith('TS') || bare(value) !== value) this.found.nameless = value;
    this.define(name || `${HOOKS}.exported`, value, place);
  }

  /** `path` is the expression that gives the value. */
  private define(path: string, given: Node, place: Place): void {
    const value = bare(given);
    const ownName = isFunction(value) && 'id' in value ? value.id?.name : undefined;
    const inFile = path.replace(`${HOOKS}.exported`, 'exports').replace(EXPORTS, '');
    const isExported = inFile !== path;
    if (isExported && value.type === 'Identifier') this.exported.add(value.name);

    if (isFunction(value)) {
      const name = inFile.replace('.prototype.', '.') || (ownName ?? 'default');
      const [key, object] = [shortName(path), path.replace(/\.?[^.]*$/, '')];
      const holder = object.replace(/\.prototype$/, '');
      const access = { holder: holder || `{${key}}`, key, isClass: holder !== object };
      this.add(name, value, place, { isMethod: object !== '', isExported }, access);
    } else if (value.type === 'ClassDeclaration' || value.type === 'ClassExpression') {
      this.defineClass(path, inFile || (value.id?.name ?? 'default'), value, place);
    } else if (value.type === 'ObjectExpression') {
      this.found.hasSolver ||= isSolver(value) || (isExported && hasKey(value, 'name', 'problem'));
      for (const member of value.properties) {
        const key = member.type !== 'SpreadElement' && !member.computed && keyOf(member.key);
        if (key) this.define(`${path}.${key}`, member.type === 'ObjectProperty' ? member.value : member, place);
        else this.visit(member, place);
      }
    } else this.visit(value, place);
  }

  private defineClass(path: string, name: string, { body }: Class, place: Place): void {
    const takesArguments = body.body.some(
      (one) => one.type === 'ClassMethod' && one.kind === 'constructor' && neededBy(one),
    );
    for (const member of body.body) {
      const value = 'value' in member && member.value ? bare(member.value) : member;
      if (!('key' in member) || !isFunction(value)) continue;
      const key = keyOf(member.key) ?? '';
      const isPublic = member.key.type === 'Identifier' && key !== 'constructor';
      const access = isPublic && (member.static || !takesArguments) && { holder: path, key, isClass: !member.static };
      this.add(`${name}.${key}`, value, place, { isMethod: true }, access || undefined);
    }
  }

  private add(
    ownName: string,
    node: FunctionNode,
    { scope, calls: callsAround, top }: Place,
    kind: Pick<Outlined, 'isMethod' | 'isExported'>,
    access?: Omit<NonNullable<ScriptFunction['access']>, 'top'>,
  ): void {
    const name = scope + ownName;
    const call = kind.isMethod ? `.${shortName(name)}` : shortName(name);
    // It may be handed on and called under another name, so the function around it is taken to call it.
    if (scope) callsAround.push(call);
    const calls: string[] = [];
    this.functions = this.functions.filter((other) => !`${other.name}.`.startsWith(`${name}.`));
    const parameters = node.params.map(
      (one) => /^[^:=?]*/.exec(this.source.slice(one.start ?? 0, one.end ?? 0))?.[0].trim() ?? '',
    );
    // One that takes an object apart was meant for `--param`.
    const isCallable = Boolean(top && access) && node.params[0]?.type !== 'ObjectPattern';
    const reached = top && access && { ...access, top };
    this.functions.push({
      name,
      ...kind,
      calls,
      parameters,
      needed: neededBy(node),
      isCallable,
      node,
      access: reached,
    });
    for (const child of [...node.params, node.body]) this.visit(child, { scope: `${name}.`, calls });
    if ('id' in node && calls.includes(node.id?.name ?? '')) calls.push(call);
  }
}

/** A function that is handed to a method, as in `boards.map(solve)`, is called too. */
export function callsOf({ callee, arguments: given }: Pick<CallExpression, 'callee' | 'arguments'>): string[] {
  const called = bare(callee);
  if (called.type === 'Identifier') return [called.name];
  if (called.type !== 'MemberExpression' && called.type !== 'OptionalMemberExpression') return [];
  const key = keyOf(called.property) ?? '';
  if (['call', 'apply'].includes(key)) return callsOf({ callee: called.object, arguments: [] });
  return [`.${key}`, ...given.flatMap((one) => (one.type === 'Identifier' ? one.name : []))];
}

function neededBy({ params }: FunctionNode): number {
  const isNeeded = (one: Node): boolean =>
    !('optional' in one && one.optional) &&
    one.type !== 'RestElement' &&
    (one.type === 'TSParameterProperty' ? one.parameter : one).type !== 'AssignmentPattern';
  return params.filter(isNeeded).length;
}

function hasKey({ properties }: ObjectExpression, ...keys: string[]): boolean {
  return properties.some((member) => 'key' in member && keys.includes(keyOf(member.key) ?? ''));
}

function isSolver(object: ObjectExpression): boolean {
  return hasKey(object, 'solve', 'parse') && hasKey(object, 'name', 'problem');
}
