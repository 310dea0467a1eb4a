import './maps.css';
import { Upload } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../mission/wording';
import { useTitle } from '../../ui/useTitle';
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
  useTitle('Maps');
  const remote = useRemote<Overview>('api/maps', EVERY_MS);
  const [dialog, setDialog] = useState<VNode>();
  const close = () => setDialog(undefined);

  return (
    <>
      <div class="page-heading">
        <h1>Maps</h1>
        <p class="muted">{remote.value && counted(remote.value.maps.length, 'map')}</p>
        <button type="button" class="primary" onClick={() => setDialog(<AddDialog onClose={close} />)}>
          <Upload size={15} /> Add a map
        </button>
      </div>
      {!dialog && <Unattended />}
      <RemoteContent what="maps" remote={remote}>
        {(overview) => {
          const bare = overview.worlds.filter(({ maps }) => maps.length === 0);
          const add = (world: World) => setDialog(<AddDialog world={world.world} onClose={close} />);
          const assign = (world: World) =>
            setDialog(<AssignDialog overview={overview} world={world} onClose={close} />);
          return (
            <>
              {bare.length > 0 && (
                <BareWorlds worlds={bare} onAdd={add} onAssign={overview.maps.length > 0 ? assign : undefined} />
              )}
              {overview.maps.length === 0 ? (
                <div class="placeholder">
                  <h2>No maps yet</h2>
                  <p>
                    A terrain gets one by itself when a game server first records on it. You can also add the maps that
                    you have.
                  </p>
                </div>
              ) : (
                <section class="maps-section">
                  <h2>Installed</h2>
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
function Unattended() {
  const status = useRemote<UploadStatus>('api/map-upload', UPLOAD_EVERY_MS).value;
  if (status?.running) {
    return (
      <label class="map-progress">
        Adding {status.map || status.file}
        <progress value={status.share} />
      </label>
    );
  }
  const failure = status?.failures[0];
  return failure ? (
    <p class="alert">
      The last upload failed. {failure.where}: {failure.cause}.
    </p>
  ) : null;
}

interface BareProps {
  worlds: World[];
  onAdd: (world: World) => void;
  onAssign?: (world: World) => void;
}

function BareWorlds({ worlds, onAdd, onAssign }: BareProps) {
  return (
    <section class="maps-section">
      <h2>Worlds without a map</h2>
      <ul class="sheet">
        {worlds.map((world) => (
          <li key={inGame(world)} class="bare-world">
            <p>
              <b>{inGame(world)}</b> <span class="muted">· {counted(world.recordings, 'recording')}</span>
            </p>
            <button type="button" onClick={() => onAdd(world)}>
              Add its map
            </button>
            {onAssign && (
              <button type="button" onClick={() => onAssign(world)}>
                Use another map
              </button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
