import { SIDES, type Span } from '../recording/types';
import { DEFAULT_DISPLAY, type Display, KEYED, LABEL_MODES, LAYERS } from '../rendering/display';
import type { Area, Camera } from '../rendering/framing';
import { SPEEDS } from './Playback';

/** What a link carries. Its times count from the recording's start. */
export interface Link {
  ms?: number;
  /** The player writes an area. A camera is for a link that needs an exact scale. */
  view?: Area | Camera;
  /** A subject's key. */
  selected?: string;
  following: boolean;
  display: Display;
  speed: number;
  /** The speed to go back to, if `speed` is only for what is open. */
  ownSpeed?: number;
  loop?: Span;
}

/** No terrain comes near it, and far beyond it a grid's lines could no longer be told apart. */
const LARGEST_NUMBER = 1e8;
/** A room passes on a link of up to 2,000 characters. */
const ROOM_FOR_SQUADS = 1400;
const VIEW_KEY = /^[\w.-]{1,40}$/;

/** Links are edited by hand and cut short by chat programs, so whatever makes no sense is left at its default. */
export function parseLink(search: string): Link {
  const query = new URLSearchParams(search);
  const numbers = (name: string, count: number) => {
    const values = (query.get(name) ?? '').split(',').map((text) => (text.trim() ? Number(text) : Number.NaN));
    return values.length === count && values.every((value) => Math.abs(value) < LARGEST_NUMBER) ? values : undefined;
  };
  const [time, loop] = [numbers('t', 1), numbers('loop', 2)];
  const speedOf = (name: string) => SPEEDS.find((speed) => speed === Number(query.get(name)));
  const hidden = query.get('hide')?.split(',') ?? [];
  const [side, ...force] = (query.get('side') ?? '').split('.');
  const knownSide = SIDES.find((name) => name === side.toUpperCase());
  const labels = LABEL_MODES.find((mode) => mode === query.get('labels'));
  return {
    ms: time && Math.round(time[0] * 1000),
    view: viewOf(numbers('view', 4) ?? numbers('view', 3) ?? []),
    selected: query.get('follow') || query.get('select') || undefined,
    following: Boolean(query.get('follow')),
    display: {
      hidden: LAYERS.filter((layer) => hidden.includes(layer)),
      labels: labels ?? DEFAULT_DISPLAY.labels,
      side: knownSide && [knownSide, ...force].join('.'),
      base: query.get('base') || undefined,
      squads: squadsThatFit(query.getAll('squad')),
      ...Object.fromEntries(KEYED.map((name) => [name, VIEW_KEY.exec(query.get(name) ?? '')?.[0]])),
    },
    speed: speedOf('speed') ?? 1,
    ownSpeed: speedOf('ownSpeed'),
    loop: loop && { fromMs: Math.round(loop[0] * 1000), toMs: Math.round(loop[1] * 1000) },
  };
}

function viewOf([east, north, ...sizes]: number[]): Link['view'] {
  if (sizes.length === 0 || sizes.some((size) => size <= 0)) return undefined;
  const [width, height] = sizes;
  return sizes.length === 2 ? { east, north, width, height } : { east, north, metresPerPixel: sizes[0] };
}

function numbersOf(view: Area | Camera): number[] {
  const sizes = 'width' in view ? [view.width, view.height] : [view.metresPerPixel];
  return [Math.round(view.east), Math.round(view.north), ...sizes.map((size) => Number(size.toPrecision(4)))];
}

/** The first of some squads' keys, as many as a link can carry. */
export function squadsThatFit(keys: string[]): string[] | undefined {
  let room = ROOM_FOR_SQUADS;
  const fitting = [...new Set(keys)].filter((key) => {
    room -= `&squad=${encodeURIComponent(key)}`.length;
    return key.includes('/') && room >= 0;
  });
  return fitting.length > 0 ? fitting : undefined;
}

/** The query string, with its `?`. Defaults are left out. */
export function formatLink({ ms, view, selected, following, display, speed, ownSpeed, loop }: Link): string {
  const seconds = (value: number) => Math.round(value) / 1000;
  const parameters = {
    t: ms === undefined ? undefined : seconds(ms),
    view: view && numbersOf(view),
    [following ? 'follow' : 'select']: selected && encodeURIComponent(selected),
    hide: display.hidden.length > 0 ? display.hidden : undefined,
    labels: display.labels === DEFAULT_DISPLAY.labels ? undefined : display.labels,
    side: display.side && encodeURIComponent(display.side),
    base: display.base && encodeURIComponent(display.base),
    squad: display.squads?.map(encodeURIComponent).join('&squad='),
    speed: speed === 1 ? undefined : speed,
    ownSpeed,
    loop: loop && [seconds(loop.fromMs), seconds(loop.toMs)],
    ...Object.fromEntries(KEYED.map((name) => [name, display[name]])),
  };
  const pairs = Object.entries(parameters).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`));
  return pairs.length > 0 ? `?${pairs.join('&')}` : '';
}
