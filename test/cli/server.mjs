// Runs one command after another, each as if it were the only one. Starting Node and loading the charts would otherwise
// take most of each test's time.
import { pathToFileURL } from 'node:url';

const main = pathToFileURL(process.argv[2]);
let output;
let commands = 0;

for (const stream of ['stdout', 'stderr']) {
  process[stream].write = (text) => {
    output[stream] += text;
    return true;
  };
}

process.on('message', async ({ args, cwd, env }) => {
  output = { stdout: '', stderr: '' };
  process.chdir(cwd);
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.argv.splice(2, Infinity, ...args);
  process.exitCode = 0;
  // The query has Node run the entry again, though not what it imports.
  await import(`${main}?${commands++}`);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.removeAllListeners(signal);
  process.send({ ...output, status: process.exitCode });
});
process.on('disconnect', () => process.exit());
