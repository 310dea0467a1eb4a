import { expect, test } from 'vitest';
import { formatListing, isAscending, parseListing, requestPath } from './listing';

test('a change of filter goes back to the first page', () => {
  const listing = parseListing('?q=a%26b&page=3');
  expect(formatListing(listing, { world: 'altis' })).toBe('?q=a%26b&world=altis');
  expect(formatListing(listing, { page: '4' })).toBe('?q=a%26b&page=4');
  expect(formatListing(listing, { q: '', page: '1' })).toBe('');
});

test('what is malformed is left out', () => {
  expect(parseListing('?sort=constructor&order=up&page=-1&from=2026-13-40&to=soon')).toEqual(parseListing(''));
});

test('names run upwards and figures downwards, unless told otherwise', () => {
  const searches = ['?sort=title', '?sort=kills', '', '?order=asc'];
  expect(searches.map((search) => isAscending(parseListing(search)))).toEqual([true, false, false, true]);
});

test('the request covers whole days in the zone of the viewer', () => {
  const path = requestPath(parseListing('?from=2026-03-07&to=2026-03-07&page=2'), true);
  expect(Object.fromEntries(new URLSearchParams(path.split('?')[1]))).toEqual({
    from: new Date(2026, 2, 7).toISOString(),
    to: new Date(2026, 2, 8).toISOString(),
    offset: '25',
    limit: '25',
    trash: 'true',
  });
});
