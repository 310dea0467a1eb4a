import { useId } from 'preact/hooks';
import { gameName } from '../../mission/wording';
import { FormDialog } from '../FormDialog';
import { assign, type MapEntry, type Overview, remove, type World } from './api';

/** `everon (Arma Reforger)`. */
export function inGame({ world, game }: { world: string; game: string }): string {
  return game ? `${world} (${gameName(game)})` : world;
}

export function GameField({ game = '' }: { game?: string }) {
  return (
    <label>
      Game
      <select name="game">
        {['', 'reforger', 'arma3'].map((key) => (
          <option key={key} value={key} selected={key === game}>
            {gameName(key) || 'Either'}
          </option>
        ))}
      </select>
    </label>
  );
}

interface AssignProps {
  overview: Overview;
  map?: MapEntry;
  world?: World;
  onClose: () => void;
}

export function AssignDialog({ overview, map, world, onClose }: AssignProps) {
  const known = useId();
  function send(fields: FormData) {
    const text = (name: string) => String(fields.get(name)).trim();
    return assign({ world: text('world'), game: text('game'), map: text('map') });
  }

  return (
    <FormDialog title="Assign a map to a world" confirm="Assign" send={send} onClose={onClose}>
      <label>
        Map
        <select name="map">
          {overview.maps.map(({ info }) => (
            <option key={info.id} value={info.id} selected={info.id === map?.info.id}>
              {info.name} ({info.id})
            </option>
          ))}
        </select>
      </label>
      <label>
        World
        <input name="world" defaultValue={world?.world} list={known} pattern=".*\w.*" autocomplete="off" required />
      </label>
      <datalist id={known}>
        {[...new Set(overview.worlds.map((each) => each.world))].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <GameField game={world?.game} />
      <small class="muted">That world’s recordings open on this map, and viewers can still choose its others.</small>
    </FormDialog>
  );
}

export function RemoveDialog({ map, onClose }: { map: MapEntry; onClose: () => void }) {
  return (
    <FormDialog title="Remove this map?" confirm="Remove" send={() => remove(map)} onClose={onClose}>
      <p>
        <b>{map.info.name}</b> will be deleted from the server’s disk, with its assignments. Recordings stay.
        {map.info.kind === 'survey' && ' The terrain is surveyed again at its next mission.'}
      </p>
    </FormDialog>
  );
}
