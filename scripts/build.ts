// `npm run build`, which npm also runs on install and on pack: the kernels, then dist/.
import './build-kernels.js';
import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { buildPackage } from '../src/load/bundle/build.js';
import { packagePath } from '../src/system/package.js';

const tsc = createRequire(import.meta.url).resolve('typescript/lib/tsc.js');

rmSync('dist', { recursive: true, force: true });
await buildPackage(packagePath('dist'));
chmodSync('dist/cli/main.js', 0o755);
execFileSync(process.execPath, [tsc, '--project', 'tsconfig.build.json'], { stdio: 'inherit' });
