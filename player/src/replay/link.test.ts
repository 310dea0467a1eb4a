import { expect, it } from 'vitest';
import { DEFAULT_DISPLAY } from '../rendering/display';
import { formatLink, type Link, parseLink } from './link';

const PLAIN: Link = { following: false, display: DEFAULT_DISPLAY, speed: 1 };

it('carries the time, view, followed person and layers', () => {
  const link: Link = {
    ms: 61_250,
    view: { east: 2100, north: -35, width: 750, height: 412.5 },
    selected: '12.1',
    following: true,
    display: { hidden: ['trails', 'grid'], labels: 'all', side: 'EAST' },
    speed: 0.25,
    loop: { fromMs: 60_000, toMs: 70_500 },
  };
  const search =
    '?t=61.25&view=2100,-35,750,412.5&follow=12.1&hide=trails,grid&labels=all&side=EAST&speed=0.25&loop=60,70.5';
  expect(formatLink(link)).toBe(search);
  expect(parseLink(search)).toEqual(link);
});

it('takes a view of three numbers as an exact scale', () => {
  const link = parseLink('?view=2100,-35,0.75');
  expect(link.view).toEqual({ east: 2100, north: -35, metresPerPixel: 0.75 });
  expect(formatLink(link)).toBe('?view=2100,-35,0.75');
});

it('carries the debrief’s views', () => {
  const search =
    '?chapter=engagement-12&incident=7-61250&heat=fire&stats=squads.deaths&moments=people.3.kills&chart=losses';
  expect(parseLink(search).display).toMatchObject({ incident: '7-61250', stats: 'squads.deaths' });
  expect(formatLink(parseLink(search))).toBe(search);
});

it('carries squads of any name, and no more of them than a room passes on', () => {
  const squads = ['WEST/Alpha 1-1', 'EAST/Браво, 2&3'];
  expect(parseLink(formatLink({ ...PLAIN, display: { ...DEFAULT_DISPLAY, squads } })).display.squads).toEqual(squads);
  const many = parseLink(`?${Array.from({ length: 200 }, (_, index) => `squad=EAST/Браво ${index}`).join('&')}`);
  expect(many.display.squads?.[20]).toBe('EAST/Браво 20');
  expect(formatLink(many).length).toBeLessThan(1500);
});

it('leaves out the defaults, but not the time 0, which differs from live', () => {
  expect([formatLink(PLAIN), formatLink({ ...PLAIN, ms: 0, selected: '0' })]).toEqual(['', '?t=0&select=0']);
});

it.each([
  '',
  '?t=&view=1,2&loop=5',
  '?t=soon&view=1,2,0&hide=cats&labels=constructor&side=north&speed=7',
  '?view=1e300,0,1',
  '?view=1,2,300,0',
  '?view=1,2,300,',
  '?chapter=a%26t=5&heat=&stats=<b>',
])('falls back to the defaults for "%s"', (search) => expect(parseLink(search)).toEqual(PLAIN));
