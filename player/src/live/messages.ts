import { completeManifest, completeRemarks, type StoredManifest } from '../recording/contents';
import {
  type Block,
  type Contents,
  type Entity,
  type Name,
  type Remarks,
  SERIES,
  type SeriesName,
} from '../recording/types';

// The live stream's messages, as docs/reference/live.md specifies them.

export interface StateMessage {
  type: 'state';
  manifest: StoredManifest;
  entities?: Entity[];
  names?: Name[];
}

export interface MoreMessage {
  type: 'more';
  blocks?: Partial<Record<SeriesName, (Block & { data?: string })[]>>;
  entities?: Entity[];
  names?: Name[];
  remarks?: Partial<Remarks>;
  winner?: string;
}

export type LiveMessage = StateMessage | MoreMessage | { type: 'ping' | 'ended' };

export function contentsOf({ manifest, entities = [], names = [] }: StateMessage): Contents {
  return { manifest: completeManifest(manifest), entities, names };
}

/** Adds what has come since. A list that did not change stays the same object, so nothing made from it is redone. */
export function withMore({ manifest, entities, names }: Contents, more: MoreMessage): Contents {
  const blocks = { ...manifest.blocks };
  for (const series of SERIES) {
    const added = more.blocks?.[series]?.map(({ data: _, ...block }) => block);
    if (added?.length) blocks[series] = [...blocks[series], ...added];
  }
  return {
    manifest: {
      ...manifest,
      blocks,
      remarks: more.remarks ? completeRemarks(more.remarks) : manifest.remarks,
      winner: more.winner ?? manifest.winner,
    },
    entities: more.entities?.length ? withEntities(entities, more.entities) : entities,
    names: more.names?.length ? [...names, ...more.names] : names,
  };
}

function withEntities(known: Entity[], changed: Entity[]): Entity[] {
  const byId = new Map([...known, ...changed].map((entity) => [entity.id, entity]));
  return [...byId.values()].sort((a, b) => a.id - b.id);
}
