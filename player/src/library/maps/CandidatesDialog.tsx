import { X } from 'lucide-preact';
import { useId, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { joinFacts } from '../../messages/format';
import { t } from '../../messages/t';
import { askForMap, fetchUrl, type MapFetch } from '../../site/mapFetches';
import { Button } from '../../ui/Button';
import { IconButton } from '../../ui/IconButton';
import { useLatest } from '../../ui/useLatest';
import { type EntryPage, read } from '../api';
import { attempt } from '../Toast';
import { sizeOf, type TrackLine } from './api';
import { SHAPE, shareOutside, WORTH_A_WARNING } from './sketch';
import { TracksOverPicture } from './TracksOverPicture';

async function latestTracks(world: string): Promise<TrackLine[]> {
  const { items } = await read<EntryPage>(`api/recordings?world=${encodeURIComponent(world)}`);
  const recording = items.find(({ status }) => status === 'ready');
  return recording ? read(`api/recordings/${recording.id}/sketch`) : [];
}

/** The terrains that may be a world, each under the tracks of its latest recording. */
export function CandidatesDialog({ fetch, onClose }: { fetch: MapFetch; onClose: () => void }) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const lines = useLatest(() => latestTracks(fetch.world).catch(() => []), [fetch.world]) ?? [];
  // Another search may have put other pictures at the same addresses.
  const v = useMemo(() => String(Date.now()), []);

  function choose(name: string) {
    dialog.current?.close();
    attempt(() => askForMap(fetch, { as: name }), t('mapFetch.asked', { world: fetch.world }));
  }

  return (
    <dialog ref={dialog} class="map-preview map-candidates floating" aria-labelledby={id} onClose={onClose}>
      <header>
        <h2 id={id}>{t('mapFetch.whichIs', { world: fetch.world })}</h2>
        <IconButton icon={X} label={t('common.close')} onClick={() => dialog.current?.close()} />
      </header>
      <p class="muted">{t('mapFetch.candidatesHelp')}</p>
      <ul>
        {fetch.candidates.map(({ name, title, host, credit, bounds, box }, index) => {
          const outside = shareOutside(lines, bounds);
          return (
            <li key={name}>
              {box ? (
                <TracksOverPicture source={fetchUrl(fetch, `/candidates/${index}`, { v })} box={box} lines={lines} />
              ) : (
                <p class="no-picture muted" style={{ aspectRatio: SHAPE }}>
                  {t('mapFetch.noPicture')}
                </p>
              )}
              <h3>
                {title} <code class="muted">{name}</code>
              </h3>
              <p class="muted">{joinFacts(sizeOf(bounds), host, credit)}</p>
              {outside > WORTH_A_WARNING && (
                <p class="warning">{t('maps.tracksOffTheMap', { percent: Math.round(outside * 100) })}</p>
              )}
              <Button label={t('mapFetch.use', { name })} onClick={() => choose(name)} />
            </li>
          );
        })}
      </ul>
    </dialog>
  );
}
