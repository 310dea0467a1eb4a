import './map.css';
import { useComputed } from '@preact/signals';
import { Minus, Plus, Scan } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { BadPackage } from '../archive/source';
import { DebriefLayer } from '../debrief/DebriefLayer';
import { joined } from '../mission/log';
import { DrawingTools } from '../review/DrawingTools';
import { IconButton } from '../ui/IconButton';
import { useModule } from '../ui/useModule';
import type { Details } from './api';
import { LayerMenu } from './LayerMenu';
import { SelectionCard } from './panels/SelectionCard';
import type { Replay } from './Replay';
import type { Stage } from './Stage';
import { roleName, stateName } from './wording';

export function MapPane({ replay, stage, details }: { replay: Replay; stage: Stage; details?: Details }) {
  const { map } = replay;
  const target = useRef<HTMLDivElement>(null);
  const drawn = useComputed(() => map.moving.value !== undefined).value;
  const terrain = useModule(drawn, () => import('../terrain/TerrainTools'));
  useLayoutEffect(() => {
    map.attach(target.current ?? undefined);
    return () => map.attach(undefined);
  }, [map]);

  return (
    <main class={`map-pane ${map.tool.value ? 'with-tool' : ''}`}>
      <div ref={target} class="map" role="img" aria-label="Map" />
      <Tooltip replay={replay} />
      <div class="map-tools floating">
        <LayerMenu replay={replay} />
        {terrain && <terrain.TerrainTools replay={replay} details={details} />}
        <IconButton icon={Plus} class="wide-only" label="Zoom in" shortcut="+" onClick={() => map.zoomBy(2)} />
        <IconButton icon={Minus} class="wide-only" label="Zoom out" shortcut="-" onClick={() => map.zoomBy(0.5)} />
        <IconButton icon={Scan} label="Show everyone" shortcut="0" onClick={() => replay.showEveryone()} />
      </div>
      {terrain && <terrain.Readout replay={replay} />}
      <DrawingTools replay={replay} details={details} />
      <DebriefLayer replay={replay} details={details} />
      <SelectionCard replay={replay} />
      <Banner replay={replay} stage={stage} />
    </main>
  );
}

function Tooltip({ replay }: { replay: Replay }) {
  const hovered = replay.map.hovered.value;
  if (!hovered) return null;
  const actor = 'actor' in hovered ? hovered.actor : undefined;
  return (
    <div class="map-tooltip floating" style={{ left: `${hovered.x}px`, top: `${hovered.y - hovered.radius - 6}px` }}>
      <b>{'name' in hovered ? hovered.name : actor?.identity.name}</b>
      <span class="muted">
        {'members' in hovered && `${hovered.members.length} on foot`}
        {actor && joined(roleName(actor.identity), actor.identity.group, actor.life !== 'alive' && stateName(actor))}
      </span>
    </div>
  );
}

/** Says why the map is not showing what might be expected. */
function Banner({ replay, stage }: { replay: Replay; stage: Stage }) {
  const text = useComputed(() => {
    const { recording, status, scene } = replay;
    const { blocks, remarks } = recording.manifest.value;
    const within = (span: { fromMs: number; toMs: number }) =>
      scene.value.ms > span.fromMs && scene.value.ms < span.toMs;
    const failure = recording.failure.value;
    if (status.value === 'reconnecting') return 'The connection was lost. Reconnecting…';
    if (stage.waiting.value && failure instanceof BadPackage) return `This stretch cannot be read. ${failure.message}`;
    if (stage.waiting.value) return failure ? 'This stretch did not load. Trying again…' : 'Loading…';
    if (recording.seriesFailure.value) return 'Some events or markers did not load.';
    if (blocks.tracks.length === 0)
      return status.value === 'live' ? 'Waiting for the first positions…' : 'This recording holds no positions.';
    if (remarks.pauses.some(within)) return 'Recording was paused here.';
    return remarks.gaps.some(within) ? 'Data from the game was lost here.' : '';
  });
  return <div role="status">{text.value && <p class="banner floating">{text.value}</p>}</div>;
}
