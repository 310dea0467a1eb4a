import './player.css';
import { type ReadonlySignal, useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { ChapterMarks } from '../debrief/agenda/ChapterMarks';
import { DebriefViews } from '../debrief/mounts';
import type { Recording } from '../mission/Recording';
import { DropTarget } from '../open/DropTarget';
import { useTitle } from '../ui/useTitle';
import { bindAddressBar } from './addressBar';
import type { Details } from './api';
import { HelpDialog } from './HelpDialog';
import { exposeHook } from './hook';
import { parseLink } from './link';
import { MapPane } from './MapPane';
import { isWide } from './panels/isWide';
import { SidePanel, type TabName } from './panels/SidePanel';
import { Replay } from './Replay';
import type { Status } from './Showing';
import { Stage } from './Stage';
import { bindShortcuts, shortcuts } from './shortcuts';
import { TopBar } from './TopBar';
import { Timeline } from './timeline/Timeline';
import { Transport } from './timeline/Transport';

interface Props {
  recording: Recording;
  status: ReadonlySignal<Status>;
  /** Missing for a package from the viewer's own disk. */
  details?: Details;
}

export function Player({ recording, status, details }: Props) {
  const replay = useMemo(() => {
    const { ms } = parseLink(location.search);
    // The linked moment's chunk travels while the page is built and laid out.
    if (ms !== undefined || status.peek() === 'ready')
      recording.tracks.peek().around(recording.span.peek().fromMs + (ms ?? 0));
    return new Replay(recording, status, details);
  }, [recording, status]);
  useLayoutEffect(() => {
    replay.details.value = details;
  }, [replay, details]);
  const stage = useMemo(() => new Stage(replay), [replay]);
  const panelOpen = useSignal(isWide());
  const helpOpen = useSignal(false);
  const tab = useSignal<TabName>(replay.debrief.available.peek() ? 'Agenda' : 'Forces');
  const keys = useMemo(() => shortcuts(replay, panelOpen, helpOpen), [replay, panelOpen, helpOpen]);

  useLayoutEffect(() => {
    const opened = parseLink(location.search);
    const stops = [
      bindAddressBar(replay),
      replay.debrief.run(opened),
      stage.run(),
      exposeHook(replay, stage),
      bindShortcuts(keys),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [replay, stage, keys]);

  const title = details?.title || recording.manifest.peek().mission.title || 'Untitled mission';
  useTitle(title);

  return (
    <div class="player">
      <TopBar {...{ replay, details, title, panelOpen, helpOpen, tab }} />
      {panelOpen.value && <SidePanel replay={replay} details={details} tab={tab} />}
      <MapPane replay={replay} stage={stage} details={details} />
      <DebriefViews replay={replay} panelOpen={panelOpen} />
      <section class="controls" aria-label="Playback">
        <ChapterMarks replay={replay} />
        <Timeline replay={replay} details={details} />
        <Transport replay={replay} details={details} />
      </section>
      {helpOpen.value && <HelpDialog table={keys} open={helpOpen} />}
      <DropTarget />
    </div>
  );
}
