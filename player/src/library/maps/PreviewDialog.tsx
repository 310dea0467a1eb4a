import { X } from 'lucide-preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatStartDay, joinFacts } from '../../messages/format';
import { t } from '../../messages/t';
import { titleOf } from '../../mission/wording';
import { Button } from '../../ui/Button';
import { IconButton } from '../../ui/IconButton';
import { Select } from '../../ui/Select';
import type { EntryPage } from '../api';
import { RemoteContent } from '../RemoteContent';
import { useRemote } from '../remote';
import { type MapEntry, pictureUrl, type TrackLine, type World } from './api';
import { boxAround, framed, shareOutside, WORTH_A_WARNING } from './sketch';
import { TracksOverPicture } from './TracksOverPicture';

const PICTURE_PIXELS = 1200;
const EVERY_MS = 600_000;

interface Props {
  map: MapEntry;
  worlds: World[];
  onClose: () => void;
}

/** A recording's tracks over a map, where a wrong scale or origin shows at once. */
export function PreviewDialog({ map, worlds, onClose }: Props) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const [world, setWorld] = useState(worlds.find(({ maps }) => maps.includes(map.info.id))?.world ?? map.worlds[0]);
  const [chosen, setChosen] = useState('');
  const [isWhole, setWhole] = useState(false);
  const listed = useRemote<EntryPage>(`api/recordings?world=${encodeURIComponent(world)}`, EVERY_MS);
  const recordings = (!listed.outdated && listed.value?.items.filter(({ status }) => status === 'ready')) || [];
  const recording = recordings.find((each) => each.id === chosen) ?? recordings[0];
  const names = new Set([...map.worlds, ...worlds.map((each) => each.world)]);
  const choices = recordings.map((each) => [each.id, joinFacts(titleOf(each), formatStartDay(each))] as const);
  const none = listed.outdated ? t('maps.loading') : t('maps.noRecordingOnWorld');

  return (
    <dialog ref={dialog} class="map-preview floating" aria-labelledby={id} onClose={onClose}>
      <header>
        <h2 id={id}>{t('maps.tracksOver', { map: map.info.name })}</h2>
        <IconButton icon={X} label={t('common.close')} onClick={() => dialog.current?.close()} />
      </header>
      <div class="preview-choices">
        <Select
          aria-label={t('maps.world')}
          value={world}
          options={[...names].map((name) => [name, name])}
          onChoose={setWorld}
        />
        <Select
          aria-label={t('maps.recording')}
          value={recording?.id ?? ''}
          options={recording ? choices : [['', none]]}
          onChoose={setChosen}
        />
        <Button
          label={t('maps.wholeMap')}
          aria-pressed={isWhole}
          disabled={!recording}
          onClick={() => setWhole(!isWhole)}
        />
      </div>
      {recording ? (
        <TrackPreview map={map} recording={recording.id} isWhole={isWhole} />
      ) : (
        <Picture map={map} lines={[]} isWhole />
      )}
    </dialog>
  );
}

function TrackPreview({ map, recording, isWhole }: { map: MapEntry; recording: string; isWhole: boolean }) {
  const remote = useRemote<TrackLine[]>(`api/recordings/${recording}/sketch`, EVERY_MS);
  return (
    <RemoteContent what="tracks" remote={remote}>
      {(lines) => {
        const outside = shareOutside(lines, map.info.bounds);
        return (
          <>
            <Picture map={map} lines={lines} isWhole={isWhole} />
            {outside > WORTH_A_WARNING ? (
              <p class="warning">{t('maps.tracksOffTheMap', { percent: Math.round(outside * 100) })}</p>
            ) : (
              <p class="muted">{t('maps.tracksHelp')}</p>
            )}
          </>
        );
      }}
    </RemoteContent>
  );
}

function Picture({ map, lines, isWhole }: { map: MapEntry; lines: TrackLine[]; isWhole: boolean }) {
  const box = (!isWhole && boxAround(lines)) || framed(map.info.bounds);
  return <TracksOverPicture source={pictureUrl(map, PICTURE_PIXELS, box)} box={box} lines={lines} />;
}
