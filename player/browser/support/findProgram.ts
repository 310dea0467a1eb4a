import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The browser that a variable names, or else the program of this name on the path. */
export function findProgram(name: string, variable: string): string {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
  const program = process.env[variable] ?? onPath.find(existsSync);
  if (!program) throw new Error(`There is no ${name} on the path. Install it, or set ${variable} to a browser.`);
  return program;
}
