import './player.css';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { t } from '../messages/t';
import { titleOf } from '../mission/wording';
import type { RendererClass } from '../rendering/Viewport';
import { stopAll } from '../ui/stopAll';
import { useTitle } from '../ui/useTitle';
import { bindAddressBar } from './addressBar';
import { FrameLoop } from './FrameLoop';
import { HelpDialog } from './HelpDialog';
import { MapPane } from './MapPane';
import { SidePanel } from './panels/SidePanel';
import type { Replay } from './Replay';
import { runFeatures } from './runFeatures';
import { Slot } from './Slot';
import { bindShortcuts, shortcuts } from './shortcuts';
import { TopBar } from './TopBar';
import { exposeTestHook } from './testHook';
import { Timeline } from './timeline/Timeline';
import { Transport } from './timeline/Transport';

export function ReplayLayout({ replay, renderer }: { replay: Replay; renderer: RendererClass }) {
  const frameLoop = useMemo(() => new FrameLoop(replay), [replay]);
  const keys = useMemo(() => shortcuts(replay), [replay]);
  useLayoutEffect(
    () =>
      stopAll([
        bindAddressBar(replay),
        runFeatures(replay),
        frameLoop.run(),
        exposeTestHook(replay, frameLoop),
        bindShortcuts(keys),
      ]),
    [replay, frameLoop, keys],
  );

  const title = replay.details.value?.title || titleOf(replay.recording.manifest.peek().mission);
  useTitle(title);

  return (
    <div class="player">
      <TopBar replay={replay} title={title} />
      {replay.panelOpen.value && <SidePanel replay={replay} />}
      <MapPane replay={replay} frameLoop={frameLoop} renderer={renderer} />
      <Slot replay={replay} name="page" />
      <section class="controls" aria-label={t('shortcuts.playback')}>
        <Slot replay={replay} name="aboveTimeline" />
        <Timeline replay={replay} />
        <Transport replay={replay} />
      </section>
      {replay.helpOpen.value && <HelpDialog table={keys} open={replay.helpOpen} />}
    </div>
  );
}
