import './player.css';
import { type ReadonlySignal, useSignal } from '@preact/signals';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import type { Recording } from '../mission/Recording';
import { DropTarget } from '../open/DropTarget';
import { bindAddressBar } from './addressBar';
import type { Details } from './api';
import { HelpDialog } from './HelpDialog';
import { exposeHook } from './hook';
import { MapPane } from './MapPane';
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
  const replay = useMemo(() => new Replay(recording, status), [recording, status]);
  const stage = useMemo(() => new Stage(replay), [replay]);
  const panelOpen = useSignal(matchMedia('(min-width: 761px)').matches);
  const helpOpen = useSignal(false);
  const tab = useSignal<TabName>('Forces');
  const keys = useMemo(() => shortcuts(replay, panelOpen, helpOpen), [replay, panelOpen, helpOpen]);

  useLayoutEffect(() => {
    const stops = [bindAddressBar(replay), stage.run(), exposeHook(replay, stage), bindShortcuts(keys)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [replay, stage, keys]);

  const title = details?.title || recording.manifest.peek().mission.title || 'Untitled mission';
  useEffect(() => {
    document.title = `${title} · Hotwash`;
    return () => {
      document.title = 'Hotwash';
    };
  }, [title]);

  return (
    <div class="player">
      <TopBar {...{ replay, details, title, panelOpen, helpOpen, tab }} />
      {panelOpen.value && <SidePanel replay={replay} details={details} tab={tab} />}
      <MapPane replay={replay} stage={stage} />
      <section class="controls" aria-label="Playback">
        <Timeline replay={replay} />
        <Transport replay={replay} nextPart={details?.next} />
      </section>
      {helpOpen.value && <HelpDialog table={keys} open={helpOpen} />}
      <DropTarget />
    </div>
  );
}
