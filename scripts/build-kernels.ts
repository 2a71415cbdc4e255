// Compiles each AssemblyScript kernel, src/solvers/**/kernel.as.ts, into kernel.generated.ts beside it.
// Importing or running this file does the work; a folder whose kernel sources are unchanged is left alone.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOLVERS = fileURLToPath(new URL('../src/solvers', import.meta.url));
const FLAGS = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--noAssert', '--uncheckedBehavior', 'always'];
/** "Exchange of v128 values is not supported": said even of exports that only another kernel source imports. */
const QUIET = ['--disableWarning', '112'];
/** Each thread has a memory for this kernel, and under `ulimit -v` each reserves as much as it may grow to: here 64 MB. */
const OWN_FLAGS = { [join(SOLVERS, 'queens', 'fast')]: ['--maximumMemory', '1024'] };

const flagsFor = (folder: string): string[] => [...FLAGS, ...(OWN_FLAGS[folder] ?? [])];

function fingerprint(folder: string): string {
  const hash = createHash('sha256').update(flagsFor(folder).join(' '));
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()) {
    if (name.endsWith('.as.ts')) hash.update(readFileSync(join(folder, name)));
  }
  return hash.digest('hex');
}

/**
 * V8 inlines no WebAssembly call on Node 20, and AssemblyScript's `@inline` is not TypeScript that other tools can read.
 * So a source with the line `// @inline all` gets it here, on each of its functions.
 */
function readSource(name: string, folder: string): string | null {
  const path = resolve(folder, name);
  if (!existsSync(path)) return null;
  const text = readFileSync(path, 'utf8');
  return /^\/\/ @inline all$/m.test(text) ? text.replace(/^(export )?function /gm, '@inline $&') : text;
}

async function compile(source: string): Promise<Buffer> {
  const { default: asc } = await import('assemblyscript/asc');
  let binary = Buffer.alloc(0);
  const { error } = await asc.main([source, '--outFile', 'kernel.wasm', ...flagsFor(dirname(source)), ...QUIET], {
    stderr: process.stderr,
    readFile: readSource,
    writeFile: (_name, contents) => {
      binary = Buffer.from(contents);
    },
  });
  if (error) throw error;
  return binary;
}

for (const path of readdirSync(SOLVERS, { recursive: true, encoding: 'utf8' })) {
  if (!path.endsWith('kernel.as.ts')) continue;
  const source = join(SOLVERS, path);
  const target = source.replace(/\.as\.ts$/, '.generated.ts');
  const stamp = `// Compiled by scripts/build-kernels.ts from sources ${fingerprint(dirname(source))}`;
  if (existsSync(target) && readFileSync(target, 'utf8').startsWith(stamp)) continue;
  const base64 = (await compile(source)).toString('base64');
  writeFileSync(target, `${stamp}\nexport const KERNEL_BASE64: string = '${base64}';\n`);
}
