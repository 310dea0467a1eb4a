import './maps.css';
import { Upload } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../messages/t';
import { fetchOf, isUnderWay, MAP_FETCHES, type MapFetches, setAutomatic } from '../../site/mapFetches';
import { Button } from '../../ui/Button';
import { useTitle } from '../../ui/useTitle';
import { Placeholder } from '../Placeholder';
import { RemoteContent } from '../RemoteContent';
import { useRemote } from '../remote';
import { attempt } from '../Toast';
import { AddDialog } from './AddDialog';
import type { Overview, UploadStatus, World } from './api';
import { inGame } from './dialogs';
import { MapRow } from './MapRow';
import { hasMap, WorldRow } from './WorldRow';

const EVERY_MS = 15_000;
const UPLOAD_EVERY_MS = 3000;
const BUSY_EVERY_MS = 1000;

/** Every map, and the worlds that still lack one. */
export function MapsPage() {
  useTitle(t('library.page.maps'));
  const [isBusy, setBusy] = useState(false);
  const remote = useRemote<Overview>('api/maps', isBusy ? BUSY_EVERY_MS : EVERY_MS);
  const fetches = useRemote<MapFetches>(MAP_FETCHES, isBusy ? BUSY_EVERY_MS : UPLOAD_EVERY_MS).value;
  useEffect(() => setBusy(fetches?.fetches.some(isUnderWay) ?? false), [fetches]);
  const [dialog, setDialog] = useState<VNode>();
  const close = () => setDialog(undefined);

  return (
    <>
      <div class="page-heading">
        <h1>{t('library.page.maps')}</h1>
        <p class="muted">{remote.value && t('count.maps', { count: remote.value.maps.length })}</p>
        <Button
          icon={Upload}
          iconSize={15}
          label={t('maps.addMap')}
          class="primary"
          onClick={() => setDialog(<AddDialog onClose={close} />)}
        />
      </div>
      {fetches && <AutomaticFetching {...fetches} />}
      {!dialog && <BackgroundUpload />}
      <RemoteContent what="maps" remote={remote}>
        {(overview) => {
          const bare = overview.worlds.filter((world) => !hasMap(world, overview));
          const fetched = overview.worlds.filter((world) => !bare.includes(world) && fetchOf(fetches, world));
          const list = (heading: string, worlds: World[]) =>
            worlds.length > 0 && (
              <section class="maps-section">
                <h2>{heading}</h2>
                <ul class="sheet">
                  {worlds.map((world) => (
                    <WorldRow
                      key={inGame(world)}
                      world={world}
                      fetch={fetchOf(fetches, world)}
                      mayFetch={Boolean(fetches?.hosts.length)}
                      overview={overview}
                      open={setDialog}
                      close={close}
                    />
                  ))}
                </ul>
              </section>
            );
          return (
            <>
              {list(t('maps.worldsWithoutMap'), bare)}
              {list(t('mapFetch.fetchedWorlds'), fetched)}
              {overview.maps.length === 0 ? (
                <Placeholder title={t('maps.noMapsYet')} text={t('maps.emptyHelp')} />
              ) : (
                <section class="maps-section">
                  <h2>{t('maps.installed')}</h2>
                  <ul class="sheet">
                    {overview.maps.map((map) => (
                      <MapRow key={map.info.id} map={map} overview={overview} open={setDialog} close={close} />
                    ))}
                  </ul>
                </section>
              )}
            </>
          );
        }}
      </RemoteContent>
      {dialog}
    </>
  );
}

/** An upload goes on after its dialog is closed. */
function BackgroundUpload() {
  const status = useRemote<UploadStatus>('api/map-upload', UPLOAD_EVERY_MS).value;
  if (status?.running) {
    return (
      <label class="map-progress">
        {t('maps.adding', { name: status.map || status.file })}
        <progress value={status.share} />
      </label>
    );
  }
  const failure = status?.failures[0];
  return failure ? <p class="alert">{t('maps.lastUploadFailed', failure)}</p> : null;
}

/** Nothing where fetching is switched off. */
function AutomaticFetching({ automatic, hosts }: MapFetches) {
  if (hosts.length === 0) return null;
  const change = (on: boolean) => attempt(() => setAutomatic(on), t('mapFetch.automatic', { on: String(on) }));
  return (
    <div class="map-fetching">
      <label>
        <input
          key={automatic}
          type="checkbox"
          defaultChecked={automatic}
          onChange={(event) => change(event.currentTarget.checked)}
        />
        {t('mapFetch.forEveryNewTerrain')}
      </label>
      <p class="muted">{t('mapFetch.asksHosts', { hosts: hosts.join(', ') })}</p>
    </div>
  );
}
