import { useComputed, useSignal } from '@preact/signals';
import { t } from '../messages/t';
import { formatElapsed } from '../mission/clocks';
import type { Span } from '../recording/types';
import type { Feature } from '../replay/Feature';
import type { Replay } from '../replay/Replay';
import { isAdmin } from '../site/isAdmin';
import { recordingUrl } from '../site/recordings';
import { Refused, request, SAME_ORIGIN_PROOF } from '../site/request';
import { Button } from '../ui/Button';
import { useLatest } from '../ui/useLatest';

type Reload = () => Promise<unknown>;

/** Says which stretch of a recording counts, and lets an admin choose it. */
export function trimFeature(replay: Replay, reload?: Reload): Feature {
  return { slots: { detailsTab: <Trim replay={replay} reload={window.hotwashOffline ? undefined : reload} /> } };
}

function Trim({ replay, reload }: { replay: Replay; reload?: Reload }) {
  const isStored = replay.details.value?.status === 'ready';
  const mayEdit = useLatest(() => (reload && isStored ? isAdmin() : undefined), [reload, isStored]);
  const trim = replay.recording.trim.value;
  if (!trim && !mayEdit) return null;
  const [from, to] = trim ? [trim.fromMs, trim.toMs].map((ms) => formatElapsed(ms - replay.startMs)) : [];
  return (
    <section aria-label={t('trim.trim')}>
      <h2 class="caption">{t('trim.trim')}</h2>
      <p>{trim ? t('trim.counts', { from, to }) : t('trim.help')}</p>
      {mayEdit && reload && <TrimButtons replay={replay} reload={reload} />}
    </section>
  );
}

function TrimButtons({ replay, reload }: { replay: Replay; reload: Reload }) {
  const { recording, playback, details, startMs } = replay;
  const saving = useSignal(false);
  const fault = useSignal('');
  const whole = recording.span.value;
  const { fromMs, toMs } = recording.trim.value ?? whole;
  const atStart = useComputed(() => playback.ms.value <= recording.span.value.fromMs).value;
  const atEnd = useComputed(() => playback.ms.value >= recording.span.value.toMs).value;

  async function save(trim: Span | undefined) {
    const seconds = (ms: number) => Math.round(ms - startMs) / 1000;
    playback.pause();
    saving.value = true;
    fault.value = '';
    try {
      await request(recordingUrl(details.peek()?.id ?? ''), {
        method: 'PATCH',
        headers: new Headers([[...SAME_ORIGIN_PROOF], ['Content-Type', 'application/json']]),
        body: JSON.stringify({
          trim: trim ? { startSeconds: seconds(trim.fromMs), endSeconds: seconds(trim.toMs) } : null,
        }),
      });
      await reload();
      playback.seek(playback.ms.value);
    } catch (error) {
      fault.value = t('trim.failed', { reason: (error instanceof Refused && error.message) || t('debrief.noAnswer') });
    }
    saving.value = false;
  }

  // An end that the new one would pass goes back to that of the recording.
  const startHere = () => save({ fromMs: playback.ms.value, toMs: toMs > playback.ms.value ? toMs : whole.toMs });
  const endHere = () => save({ fromMs: fromMs < playback.ms.value ? fromMs : whole.fromMs, toMs: playback.ms.value });
  return (
    <>
      <div class="actions">
        <Button label={t('trim.startHere')} disabled={saving.value || atEnd} onClick={startHere} />
        <Button label={t('trim.endHere')} disabled={saving.value || atStart} onClick={endHere} />
        {recording.trim.value && (
          <Button label={t('trim.clear')} disabled={saving.value} onClick={() => save(undefined)} />
        )}
      </div>
      {fault.value && <p role="alert">{fault.value}</p>}
    </>
  );
}
