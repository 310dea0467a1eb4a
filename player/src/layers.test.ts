import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';

/**
 * The folders, from the ground up. Each may import only from rows above its own, so there is no cycle among them,
 * `replay` knows no feature, and only `view3d`, `clips` and `pages` know a renderer. Biome finds cycles among files.
 */
const LAYERS = [
  ['messages'],
  ['recording'],
  ['mission'],
  ['site', 'live'],
  ['ui'],
  ['rendering', 'terrain', 'open'],
  ['replay', 'library'],
  // The features and the renderers.
  ['battlefield', 'debrief', 'downloads', 'review', 'sight', 'terrainTools', 'trim', 'map'],
  ['view3d'],
  ['clips'],
  ['pages'],
  ['offline', 'main.tsx'],
];

const folderOf = (path: string) => path.split(sep)[0];
const layerOf = (path: string) => LAYERS.findIndex((layer) => layer.includes(folderOf(path)));
const sources = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter(
  (file) => /(?<!\.test|\.d)\.tsx?$/.test(file) && folderOf(file) !== 'testing',
);

test('every folder has a layer', () => {
  expect(sources.filter((file) => layerOf(file) < 0)).toEqual([]);
});

test('a folder imports only from the layers before its own', () => {
  const faults = sources.flatMap((file) =>
    [...readFileSync(join('src', file), 'utf8').matchAll(/(?:from |import |import\()'(\.[^']+)'/g)]
      .map(([, path]) => join(dirname(file), path))
      .filter((target) => folderOf(target) !== folderOf(file) && layerOf(target) >= layerOf(file))
      .map((target) => `${file} imports ${target}`),
  );
  expect(faults).toEqual([]);
});
