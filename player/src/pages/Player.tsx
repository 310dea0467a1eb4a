import type { ReadonlySignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { battlefieldFeature } from '../battlefield/battlefieldFeature';
import { debriefFeature } from '../debrief/debriefFeature';
import { MapRenderer } from '../map/MapRenderer';
import type { Recording } from '../mission/Recording';
import { DropTarget } from '../open/DropTarget';
import type { Feature } from '../replay/Feature';
import { parseLink } from '../replay/link';
import { type FeatureFactory, Replay, type StreamStatus } from '../replay/Replay';
import { ReplayLayout } from '../replay/ReplayLayout';
import { reviewFeature } from '../review/reviewFeature';
import type { RecordingDetails } from '../site/recordings';
import { terrainFeature } from '../terrainTools/terrainFeature';

/** In the order in which they appear within each slot of the page. */
function features(reload: Props['reload']): FeatureFactory[] {
  const panels = (replay: Replay): Feature => ({
    loadRest: async () => (await import('../replay/panels/panelsFeature')).panelsFeature(replay),
  });
  const trim = (replay: Replay): Feature => ({
    loadRest: async () => (await import('../trim/trimFeature')).trimFeature(replay, reload),
  });
  const downloads = (replay: Replay): Feature => ({
    loadRest: async () => (await import('../downloads/downloadsFeature')).downloadsFeature(replay),
  });
  const clips = (replay: Replay): Feature => ({
    loadRest: async () => (await import('../clips/clipsFeature')).clipsFeature(replay),
  });
  const sight = (replay: Replay): Feature => ({
    loadRest: async () => (await import('../sight/sightFeature')).sightFeature(replay),
  });
  // The offline file is one script, which three.js would nearly double.
  const view3d = (replay: Replay): Feature =>
    IS_OFFLINE_PAGE ? {} : { loadRest: async () => (await import('../view3d/view3dFeature')).view3dFeature(replay) };
  const review = (replay: Replay) => reviewFeature(replay, reload);
  return [
    panels,
    view3d,
    battlefieldFeature,
    terrainFeature,
    sight,
    review,
    debriefFeature,
    trim,
    downloads,
    clips,
    dropFeature,
  ];
}

interface Props {
  recording: Recording;
  status: ReadonlySignal<StreamStatus>;
  /** Missing for a package from the viewer's own disk. */
  details?: RecordingDetails;
  /** Reads the recording anew, after an edit. */
  reload?: () => Promise<unknown>;
}

/** A replay, put together with its features and its renderer. */
export function Player({ recording, status, details, reload }: Props) {
  const replay = useMemo(() => {
    const { ms } = parseLink(location.search);
    // The linked moment's chunk travels while the page is built and laid out.
    if (ms !== undefined || status.peek() === 'ready')
      recording.tracks
        .peek()
        .around(ms === undefined ? (recording.trim.peek()?.fromMs ?? 0) : recording.span.peek().fromMs + ms);
    return new Replay(recording, status, details, features(reload));
  }, [recording, status]);
  useLayoutEffect(() => {
    replay.details.value = details;
  }, [replay, details]);
  return <ReplayLayout replay={replay} renderer={MapRenderer} />;
}

function dropFeature(): Feature {
  return { slots: { page: <DropTarget /> } };
}
