import type { Contents } from '../recording/contents';
import { completeManifest, completeRemarks, type StoredManifest } from '../recording/contents';
import { type Block, type Entity, type Name, type Remarks, SERIES, type SeriesName } from '../recording/types';
import type { Verdicts } from '../recording/verdicts';

// The live stream's messages, as docs/reference/live.md specifies them.

export interface StateMessage {
  type: 'state';
  manifest: StoredManifest;
  entities?: Entity[];
  names?: Name[];
  verdicts?: Verdicts;
}

export interface MoreMessage {
  type: 'more';
  blocks?: Partial<Record<SeriesName, (Block & { data?: string })[]>>;
  entities?: Entity[];
  names?: Name[];
  remarks?: Partial<Remarks>;
  winner?: string;
  /** Its entities replace those of the same id, and its losses all from the index `lossesFrom` on. */
  verdicts?: Verdicts & { lossesFrom?: number };
}

export type LiveMessage = StateMessage | MoreMessage | { type: 'ping' | 'ended' };

export function contentsOf({ manifest, entities = [], names = [], verdicts }: StateMessage): Contents {
  return { manifest: completeManifest(manifest), entities, names, verdicts };
}

/** Adds what has come since. A list that did not change stays the same object, so nothing made from it is redone. */
export function withMore({ manifest, entities, names, verdicts }: Contents, more: MoreMessage): Contents {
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
    entities: withEntities(entities, more.entities),
    names: more.names?.length ? [...names, ...more.names] : names,
    verdicts: more.verdicts ? revised(verdicts ?? {}, more.verdicts) : verdicts,
  };
}

function revised(known: Verdicts, change: NonNullable<MoreMessage['verdicts']>): Verdicts {
  const { heights, forces, relations, entities, lossesFrom = 0, losses = [] } = change;
  return {
    heights,
    forces: JSON.stringify(forces) === JSON.stringify(known.forces) ? known.forces : forces,
    relations,
    entities: withEntities(known.entities ?? [], entities),
    losses: [...(known.losses ?? []).slice(0, lossesFrom), ...losses],
  };
}

function withEntities<T extends { id: number }>(known: T[], changed: T[] = []): T[] {
  if (changed.length === 0) return known;
  const byId = new Map([...known, ...changed].map((entity) => [entity.id, entity]));
  return [...byId.values()].sort((a, b) => a.id - b.id);
}
