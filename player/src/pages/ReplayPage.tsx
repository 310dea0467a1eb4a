import { useEffect, useMemo } from 'preact/hooks';
import { t } from '../messages/t';
import { Notice } from '../ui/Notice';
import { LoadFailure } from './LoadFailure';
import { Player } from './Player';
import { RecordingLoader } from './RecordingLoader';

/** A recording from the server, finished or live. */
export default function ReplayPage({ id }: { id: string }) {
  const loader = useMemo(() => {
    const started = new RecordingLoader(id);
    // An effect would wait for the first paint.
    started.start();
    return started;
  }, [id]);
  useEffect(() => () => loader.stop(), [loader]);

  const recording = loader.recording.value;
  if (loader.failure.value) return <LoadFailure error={loader.failure.value} />;
  if (recording)
    return (
      <Player recording={recording} status={loader.status} details={loader.details.value} reload={loader.reload} />
    );
  return loader.status.value === 'reconnecting' ? (
    <Notice busy title={t('load.connectingToLiveMission')}>
      {t('load.connectingHelp')}
    </Notice>
  ) : (
    <Notice busy title={t('load.loadingRecording')} />
  );
}
