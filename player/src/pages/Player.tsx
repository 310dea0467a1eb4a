import type { ReadonlySignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { debriefFeature } from '../debrief/debriefFeature';
import { downloadsFeature } from '../downloads/downloadsFeature';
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
const FEATURES: FeatureFactory[] = [terrainFeature, reviewFeature, debriefFeature, downloadsFeature, dropFeature];

interface Props {
  recording: Recording;
  status: ReadonlySignal<StreamStatus>;
  /** Missing for a package from the viewer's own disk. */
  details?: RecordingDetails;
}

/** A replay, put together with its features and its renderer. */
export function Player({ recording, status, details }: Props) {
  const replay = useMemo(() => {
    const { ms } = parseLink(location.search);
    // The linked moment's chunk travels while the page is built and laid out.
    if (ms !== undefined || status.peek() === 'ready')
      recording.tracks.peek().around(recording.span.peek().fromMs + (ms ?? 0));
    return new Replay(recording, status, details, FEATURES);
  }, [recording, status]);
  useLayoutEffect(() => {
    replay.details.value = details;
  }, [replay, details]);
  return <ReplayLayout replay={replay} renderer={MapRenderer} />;
}

function dropFeature(): Feature {
  return { slots: { page: <DropTarget /> } };
}
