import { useComputed } from '@preact/signals';
import { ChevronLeft, ChevronRight, Pause, Play, Repeat, Rewind, SkipBack, SkipForward } from 'lucide-preact';
import { t } from '../../messages/t';
import { formatElapsed, formatTimeOfDay, gameTime, realTime } from '../../mission/clocks';
import { siteUrl } from '../../site/navigation';
import { Button } from '../../ui/Button';
import { IconButton } from '../../ui/IconButton';
import { Select } from '../../ui/Select';
import { SPEEDS } from '../Playback';
import type { Replay } from '../Replay';

export function Transport({ replay }: { replay: Replay }) {
  const next = replay.details.value?.next;
  const { playback } = replay;
  const playing = playback.playing.value;

  return (
    <div class="transport">
      <div class="buttons">
        <IconButton
          icon={SkipBack}
          label={t('playback.previousEvent')}
          shortcut="P"
          onClick={() => replay.goToNeighbour(-1)}
        />
        <IconButton icon={ChevronLeft} label={t('playback.stepBack')} shortcut="," onClick={() => replay.step(-1)} />
        <IconButton
          icon={playing ? Pause : Play}
          class="primary"
          label={playing ? t('playback.pause') : t('playback.play')}
          shortcut={t('replay.spaceKey')}
          onClick={() => playback.toggle()}
        />
        <IconButton icon={ChevronRight} label={t('playback.stepForward')} shortcut="." onClick={() => replay.step(1)} />
        <IconButton
          icon={SkipForward}
          label={t('playback.nextEvent')}
          shortcut="N"
          onClick={() => replay.goToNeighbour(1)}
        />
        <Select
          aria-label={t('playback.speed')}
          title={t('playback.speedHint')}
          value={playback.speed.value}
          options={SPEEDS.map((speed) => [speed, t('unit.times', { speed })])}
          onChoose={(speed) => {
            playback.speed.value = Number(speed);
          }}
        />
        <IconButton
          icon={Rewind}
          label={t('playback.reverse')}
          shortcut="R"
          pressed={playback.reversed.value}
          onClick={() => playback.reverse()}
        />
        <IconButton
          icon={Repeat}
          label={t('playback.loop')}
          shortcut="L"
          pressed={playback.loop.value !== undefined}
          onClick={() => replay.toggleLoop()}
        />
      </div>
      <div class="readout">
        <Elapsed replay={replay} />
        <LiveButton replay={replay} />
        {replay.recording.trim.value && (
          <Button
            label={t(replay.showsWhole.value ? 'playback.showTrim' : 'playback.showWhole')}
            class="whole"
            onClick={() => replay.toggleWhole()}
          />
        )}
        {next && <a href={siteUrl(`r/${next}`)}>{t('details.nextPart')}</a>}
        <Clocks replay={replay} />
      </div>
    </div>
  );
}

function Elapsed({ replay }: { replay: Replay }) {
  const elapsed = useComputed(() => formatElapsed(replay.playback.ms.value - replay.startMs));
  const length = useComputed(() => formatElapsed(replay.playback.span.toMs - replay.startMs));
  return (
    <span class="elapsed">
      <b role="timer" aria-label={t('playback.elapsed')}>
        {elapsed}
      </b>
      <span class="muted"> / {length}</span>
    </span>
  );
}

function LiveButton({ replay: { playback, status } }: { replay: Replay }) {
  if (status.value === 'ready') return null;
  const current = playback.atLiveEdge.value;
  return (
    <Button
      label={current ? t('playback.live') : t('playback.goLive')}
      class={`live ${current && status.value === 'live' ? 'current' : ''}`}
      onClick={() => playback.goLive()}
    />
  );
}

function Clocks({ replay: { recording, scene, start } }: { replay: Replay }) {
  const { ms } = scene.value;
  const clocks = {
    [t('playback.inGame')]: gameTime(recording.telemetry.items.value, ms),
    [t('playback.utc')]: realTime(start.value, ms),
  };
  return (
    <dl class="clocks">
      {Object.entries(clocks).map(
        ([name, date]) =>
          date && (
            <div key={name} title={date.toISOString().slice(0, 10)}>
              <dt class="muted">{name}</dt>
              <dd>{formatTimeOfDay(date)}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
