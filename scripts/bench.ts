// `npm run bench`: the backtrack-bench command, on the source as it stands.
import './build-kernels.js';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildCheckout } from '../src/load/bundle/build.js';

const main = join(await buildCheckout(), 'cli', 'main.js');
// npm runs scripts from the package's root, but paths are typed from where the user stands.
process.chdir(process.env.INIT_CWD ?? '.');
await import(pathToFileURL(main).href);
