import './player.css';
import './sheet/sheet.css';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { t } from '../messages/t';
import { titleOf } from '../mission/wording';
import type { RendererClass } from '../rendering/Viewport';
import { stopAll } from '../ui/stopAll';
import { useTitle } from '../ui/useTitle';
import { bindAddressBar } from './addressBar';
import { FrameLoop } from './FrameLoop';
import { MapPane } from './MapPane';
import { SidePanel } from './panels/SidePanel';
import type { Replay } from './Replay';
import { runFeatures } from './runFeatures';
import { Slot } from './Slot';
import { SheetBar } from './sheet/SheetBar';
import { isPhone, screenKind } from './sheet/screenKind';
import { bindShortcuts, shortcuts } from './shortcuts';
import { TopBar } from './TopBar';
import { exposeTestHook } from './testHook';
import { Timeline } from './timeline/Timeline';
import { Transport } from './timeline/Transport';

export function ReplayLayout({ replay, renderer }: { replay: Replay; renderer: RendererClass }) {
  const frameLoop = useMemo(() => new FrameLoop(replay), [replay]);
  useLayoutEffect(
    () =>
      stopAll([
        bindAddressBar(replay),
        runFeatures(replay),
        frameLoop.run(),
        exposeTestHook(replay, frameLoop),
        bindShortcuts(() => shortcuts(replay)),
      ]),
    [replay, frameLoop],
  );

  const title = replay.details.value?.title || titleOf(replay.recording.manifest.peek().mission);
  useTitle(title);

  return (
    <div class={`player ${screenKind.value}`}>
      <TopBar replay={replay} title={title} />
      <div class="sheet" data-stop={replay.sheet.stop.value}>
        {isPhone() && <SheetBar sheet={replay.sheet} />}
        {(isPhone() || replay.panelOpen.value) && <SidePanel replay={replay} />}
        <Slot replay={replay} name="panels" />
      </div>
      <MapPane replay={replay} frameLoop={frameLoop} renderer={renderer} />
      <Slot replay={replay} name="page" />
      <section class="controls" aria-label={t('shortcuts.playback')}>
        <Slot replay={replay} name="aboveTimeline" />
        <Timeline replay={replay} />
        <Transport replay={replay} />
      </section>
    </div>
  );
}
