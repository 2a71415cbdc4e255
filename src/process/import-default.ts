import { pathToFileURL } from 'node:url';

export async function importDefault<T>(file: string): Promise<T> {
  const { default: exported } = await import(pathToFileURL(file).href);
  // An ES module that was compiled to CommonJS has its default export one level down.
  return exported?.default ?? exported;
}
