import './maps.css';
import { Upload } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../messages/t';
import { Button } from '../../ui/Button';
import { useTitle } from '../../ui/useTitle';
import { Placeholder } from '../Placeholder';
import { RemoteContent } from '../RemoteContent';
import { useRemote } from '../remote';
import { AddDialog } from './AddDialog';
import type { Overview, UploadStatus, World } from './api';
import { AssignDialog, inGame } from './dialogs';
import { MapRow } from './MapRow';

const EVERY_MS = 15_000;
const UPLOAD_EVERY_MS = 3000;

/** Every map, and the worlds that still lack one. */
export function MapsPage() {
  useTitle(t('library.page.maps'));
  const remote = useRemote<Overview>('api/maps', EVERY_MS);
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
      {!dialog && <BackgroundUpload />}
      <RemoteContent what="maps" remote={remote}>
        {(overview) => {
          const bare = overview.worlds.filter(({ maps }) => maps.length === 0);
          const add = (world: World) => setDialog(<AddDialog world={world.world} onClose={close} />);
          const assign = (world: World) =>
            setDialog(<AssignDialog overview={overview} world={world} onClose={close} />);
          return (
            <>
              {bare.length > 0 && (
                <UnmappedWorlds worlds={bare} onAdd={add} onAssign={overview.maps.length > 0 ? assign : undefined} />
              )}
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

interface UnmappedProps {
  worlds: World[];
  onAdd: (world: World) => void;
  onAssign?: (world: World) => void;
}

function UnmappedWorlds({ worlds, onAdd, onAssign }: UnmappedProps) {
  return (
    <section class="maps-section">
      <h2>{t('maps.worldsWithoutMap')}</h2>
      <ul class="sheet">
        {worlds.map((world) => (
          <li key={inGame(world)} class="bare-world">
            <p>
              <b>{inGame(world)}</b> <span class="muted">· {t('count.recordings', { count: world.recordings })}</span>
            </p>
            <Button label={t('maps.addItsMap')} onClick={() => onAdd(world)} />
            {onAssign && <Button label={t('maps.useAnotherMap')} onClick={() => onAssign(world)} />}
          </li>
        ))}
      </ul>
    </section>
  );
}
