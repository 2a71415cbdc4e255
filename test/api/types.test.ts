import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

test('the types follow from parse, and a solver may be asynchronous', () => {
  const program = ts.createProgram([resolve('test/fixtures/own-problem-types.ts')], {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.NodeNext,
    types: ['node'],
  });
  const [file] = program.getRootFileNames().map((name) => program.getSourceFile(name));
  const complaints = program.getSemanticDiagnostics(file);
  expect(complaints.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
});
