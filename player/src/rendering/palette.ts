import { isColour } from '../mission/factions';
import { getOrCreate } from '../mission/getOrCreate';
import type { Theme } from '../ui/theme';

/** The canvas's colours. They go with the tokens in theme.css. */
export interface Palette {
  ground: string;
  gridMinor: string;
  gridMajor: string;
  text: string;
  faintText: string;
  placeText: string;
  waterText: string;
  /** Round a symbol, to part it from its neighbours. */
  outline: string;
  wreck: string;
  accent: string;
  blast: string;
  aid: string;
  /** A mission's own colour, moved towards white or black until it shows against the ground. */
  legible(colour: string | undefined): string;
  /** The same, moved further, as small text needs. */
  legibleText(colour: string | undefined): string;
}

type Channels = number[];

export function channelsOf(colour: string): Channels {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

export function brightness([red, green, blue]: Channels): number {
  return (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
}

function keepingBrightness(least: number, most: number): Palette['legible'] {
  const known = new Map<string, string>();
  function adjust(colour: string): string {
    const channels = channelsOf(colour);
    const level = brightness(channels);
    const lighten = level < least ? (least - level) / (1 - level) : 0;
    const darken = level > most ? most / level : 1;
    const adjusted = channels.map((channel) => Math.round((channel + (255 - channel) * lighten) * darken));
    return `#${adjusted.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
  }
  return (colour = '') => getOrCreate(known, colour, () => adjust(isColour(colour) ? colour : '#808080'));
}

export const PALETTES: Record<Theme, Palette> = {
  dark: {
    ground: '#11161b',
    gridMinor: '#a8c8e810',
    gridMajor: '#a8c8e824',
    placeText: '#c3ccd3',
    waterText: '#7fb0d6',
    text: '#dbe2e8',
    faintText: '#8493a1',
    outline: '#0b0e12',
    wreck: '#49535d',
    accent: '#f5bb60',
    blast: '#ff9548',
    aid: '#5fe0a0',
    legible: keepingBrightness(0.48, 1),
    legibleText: keepingBrightness(0.64, 1),
  },
  light: {
    ground: '#f0f0ea',
    gridMinor: '#24341c12',
    gridMajor: '#24341c28',
    placeText: '#353c42',
    waterText: '#2d668f',
    text: '#1b2228',
    faintText: '#626d73',
    outline: '#ffffff',
    wreck: '#9aa0a2',
    accent: '#b56c00',
    blast: '#e0620d',
    aid: '#0a8448',
    legible: keepingBrightness(0, 0.52),
    legibleText: keepingBrightness(0, 0.34),
  },
};
