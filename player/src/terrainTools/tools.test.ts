import { expect, test } from 'vitest';
import { gridReference, placeOfReference, positionText, USUAL_GRID } from '../mission/grid';
import { findPlaces } from './findPlaces';
import { degreesOf, milsOf } from './Measurement';

const FROM_THE_TOP = { east: 0, north: 15_360, southward: true };

test('a grid reference counts as its terrain does, and leads back to its square', () => {
  const place = { east: 4550, north: 11_250 };
  expect(gridReference(place, 3, USUAL_GRID)).toBe('045 112');
  expect(gridReference(place, 4, FROM_THE_TOP)).toBe('0455 0411');
  for (const text of ['045 112', '045112', '045-112']) expect(placeOfReference(text, USUAL_GRID)).toEqual(place);
  expect(placeOfReference('0455 0411', FROM_THE_TOP)).toEqual({ east: 4555, north: 11_245 });
  for (const text of ['', '04511', '0451 12', 'hill']) expect(placeOfReference(text, USUAL_GRID)).toBeUndefined();
});

test("where the game's grid is not known, nothing passes for a reference of it", () => {
  const place = { east: 4552.4, north: 11_250 };
  expect(positionText(place, 3, FROM_THE_TOP)).toBe('045 041');
  expect(positionText(place, 3, undefined)).toBe('4,550 m east, 11,250 m north');
  expect(positionText(place, 4, undefined)).toBe('4,552 m east, 11,250 m north');
  expect(findPlaces('045 112', [], undefined)).toEqual([
    { east: 4550, north: 11_250, name: 'Grid 045 112, if it counts from the south-west corner' },
  ]);
});

test('a search ignores case and accents, and puts first what begins with the text', () => {
  const places = ['Agía Triáda', 'Pyrgos', 'Trianon'].map((name) => ({ name, kind: 'town', east: 0, north: 0 }));
  expect(findPlaces(' TRIA', places, USUAL_GRID).map(({ name }) => name)).toEqual(['Trianon', 'Agía Triáda']);
});

test('bearings run clockwise from north', () => {
  const from = { east: 10, north: 10 };
  const legs = [
    { east: 20, north: 20 },
    { east: 0, north: 10 },
    { east: 9.999, north: 900 },
  ].map((to) => ({ from, to }));
  expect(legs.map(degreesOf)).toEqual(['045°', '270°', '000°']);
  expect(legs.map(milsOf)).toEqual([800, 4800, 0]);
});
