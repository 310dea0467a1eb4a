import { t } from '../../messages/t';
import { siteUrl } from '../../site/navigation';
import { theme } from '../../ui/theme';
import { change } from '../api';
import { postWithProgress } from '../postWithProgress';

/** West, south, east and north, in metres. */
export type Bounds = [number, number, number, number];

export interface MapEntry {
  info: {
    id: string;
    name: string;
    kind: 'survey' | 'imagery' | 'blank';
    attribution: string;
    bounds: Bounds;
    revision: string;
  };
  format: string;
  /** Those that it is found by without an assignment. */
  worlds: string[];
  /** Empty if it suits either. */
  game: string;
  places: number;
  bytes: number;
  warnings: string[];
}

export interface Assignment {
  world: string;
  /** Empty for either. */
  game: string;
  map: string;
}

export interface World {
  world: string;
  game: string;
  recordings: number;
  /** Ids, the best first. */
  maps: string[];
}

export interface Overview {
  maps: MapEntry[];
  assignments: Assignment[];
  worlds: World[];
}

export interface UploadStatus {
  file: string;
  running: boolean;
  map: string;
  share: number;
  added: string[];
  failures: { where: string; cause: string }[];
}

/** One unit's way, as east and north in turn. */
export interface TrackLine {
  colour: string;
  points: number[];
}

export const sizeOf = ([west, south, east, north]: Bounds) =>
  t('unit.mapSize', { width: (east - west) / 1000, height: (north - south) / 1000 });

export const mapUrl = (map: MapEntry, rest = '') => siteUrl(`api/maps/${map.info.id}${rest}`);

export function pictureUrl(map: MapEntry, width: number, box?: Bounds): string {
  const part = box ? `&box=${box.join(',')}` : '';
  return mapUrl(map, `/picture?width=${width}${part}&theme=${theme.value}&v=${map.info.revision}`);
}

const assignmentUrl = ({ world, game }: Assignment) =>
  siteUrl(`api/map-assignments/${encodeURIComponent(world.replace(/[/\\]/g, ':'))}?game=${game}`);

export const assign = (choice: Assignment) => change('PUT', assignmentUrl(choice), { map: choice.map });
export const unassign = (choice: Assignment) => change('DELETE', assignmentUrl(choice));
export const remove = (map: MapEntry) => change('DELETE', mapUrl(map));

export async function send(fields: FormData, cancelled: AbortSignal, onProgress: (share: number) => void) {
  return (await postWithProgress<UploadStatus>('api/map-upload', fields, cancelled, onProgress)).answer;
}
