import './mapPane.css';
import { useComputed } from '@preact/signals';
import { Minus, Plus, Scan } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { joinFacts } from '../messages/format';
import { t } from '../messages/t';
import { stateName } from '../mission/wording';
import { BadPackage } from '../recording/source';
import { postOf } from '../rendering/glyphs';
import type { RendererClass } from '../rendering/Viewport';
import { IconButton } from '../ui/IconButton';
import type { FrameLoop } from './FrameLoop';
import { LayerMenu } from './LayerMenu';
import { measureMap } from './measureMap';
import type { Replay } from './Replay';
import { Slot } from './Slot';

export function MapPane(props: { replay: Replay; frameLoop: FrameLoop; renderer: RendererClass }) {
  const { replay, frameLoop } = props;
  const renderer = replay.features.value.find((feature) => feature.renderer?.value)?.renderer?.value ?? props.renderer;
  const { viewport } = replay;
  const target = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => measureMap(target.current as HTMLElement, viewport), [viewport]);
  useLayoutEffect(() => {
    if (replay.drawn.peek()) frameLoop.drawn();
    return viewport.attach(renderer, target.current as HTMLElement);
  }, [viewport, renderer]);

  return (
    <main class={`map-pane ${viewport.tool.value ? 'with-tool' : ''}`}>
      <div ref={target} class="map" role="img" aria-label={t('replay.map')} />
      <Tooltip replay={replay} />
      <div class="map-tools floating">
        <LayerMenu replay={replay} />
        <Slot replay={replay} name="mapTools" />
        <IconButton
          icon={Plus}
          class="wide-only"
          label={t('replay.zoomIn')}
          shortcut="+"
          onClick={() => viewport.renderer?.zoomBy(2)}
        />
        <IconButton
          icon={Minus}
          class="wide-only"
          label={t('replay.zoomOut')}
          shortcut="-"
          onClick={() => viewport.renderer?.zoomBy(0.5)}
        />
        <IconButton icon={Scan} label={t('replay.showEveryone')} shortcut="0" onClick={() => replay.showEveryone()} />
      </div>
      <Slot replay={replay} name="overMap" />
      <div class="map-foot">
        <Slot replay={replay} name="mapFoot" />
      </div>
      <Banner replay={replay} frameLoop={frameLoop} />
    </main>
  );
}

function Tooltip({ replay }: { replay: Replay }) {
  const hovered = replay.viewport.hovered.value;
  if (!hovered) return null;
  const actor = 'actor' in hovered ? hovered.actor : undefined;
  return (
    <div class="map-tooltip floating" style={{ left: `${hovered.x}px`, top: `${hovered.y - hovered.radius - 6}px` }}>
      <b>{'name' in hovered ? hovered.name : actor?.identity.name}</b>
      <span class="muted">
        {'members' in hovered && t('replay.membersOnFoot', { count: hovered.members.length })}
        {actor && joinFacts(postOf(actor.identity), actor.life !== 'alive' && stateName(actor))}
      </span>
    </div>
  );
}

/** Says why the map is not showing what might be expected. */
function Banner({ replay, frameLoop }: { replay: Replay; frameLoop: FrameLoop }) {
  const text = useComputed(() => {
    const { recording, status, scene } = replay;
    const { blocks, remarks } = recording.manifest.value;
    const within = (span: { fromMs: number; toMs: number }) =>
      scene.value.ms > span.fromMs && scene.value.ms < span.toMs;
    const failure = recording.failure.value;
    if (status.value === 'reconnecting') return t('replay.reconnecting');
    if (frameLoop.waiting.value && failure instanceof BadPackage)
      return t('replay.stretchUnreadable', { reason: failure.message });
    if (frameLoop.waiting.value) return failure ? t('replay.stretchFailed') : t('replay.loading');
    if (recording.seriesFailure.value) return t('replay.eventsFailed');
    if (blocks.tracks.length === 0)
      return status.value === 'live' ? t('replay.waitingForFirstPositions') : t('replay.noPositions');
    if (scene.value.blank) return t('replay.positionsStopped');
    if (remarks.pauses.some(within)) return t('replay.recordingWasPausedHere');
    return remarks.gaps.some(within) ? t('replay.dataLost') : '';
  });
  return <div role="status">{text.value && <p class="banner floating">{text.value}</p>}</div>;
}
