import { useEffect, useMemo } from 'preact/hooks';
import { Notice } from '../ui/Notice';
import { Failure } from './Failure';
import { Player } from './Player';
import { Showing } from './Showing';

/** A recording from the server, finished or live. */
export default function ReplayPage({ id }: { id: string }) {
  const showing = useMemo(() => {
    const started = new Showing(id);
    // An effect would wait for the first paint.
    started.start();
    return started;
  }, [id]);
  useEffect(() => () => showing.stop(), [showing]);

  const recording = showing.recording.value;
  if (showing.failure.value) return <Failure error={showing.failure.value} />;
  if (recording) return <Player recording={recording} status={showing.status} details={showing.details.value} />;
  return showing.status.value === 'reconnecting' ? (
    <Notice busy title="Connecting to the live mission">
      The live stream does not answer yet. If this lasts, a proxy on the way may be blocking WebSockets.
    </Notice>
  ) : (
    <Notice busy title="Loading the recording" />
  );
}
