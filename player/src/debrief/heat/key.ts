import { LAYERS, type LayerName } from '../../rendering/display';

/** What a heat map shows. All of it lies in its key, so that it changes nothing else for good, whoever closes it. */
export interface HeatChoice {
  measure: string;
  /** An index into the debrief's sides, or `all`. Without one, it is the side that the map shows. */
  force?: string;
  /** The layers that it has switched off. */
  hid: LayerName[];
}

/** As in `deaths`, `deaths.1` or `deaths.1.units-markers`. */
export function heatKey({ measure, force = '', hid }: HeatChoice): string {
  return `${measure}.${force}.${hid.join('-')}`.replace(/\.+$/, '');
}

export function parseHeatKey(key = ''): HeatChoice {
  const [measure, force, hid = ''] = key.split('.');
  return { measure, force: force || undefined, hid: LAYERS.filter((layer) => hid.split('-').includes(layer)) };
}
