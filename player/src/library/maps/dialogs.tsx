import { useId } from 'preact/hooks';
import { rich, t } from '../../messages/t';
import { gameName } from '../../mission/wording';
import { askForMap } from '../../site/mapFetches';
import { Field, SelectField } from '../Field';
import { FormDialog } from '../FormDialog';
import { assign, type MapEntry, type Overview, remove, type World } from './api';

/** `everon (Arma Reforger)`. */
export function inGame({ world, game }: { world: string; game: string }): string {
  return game ? `${world} (${gameName(game)})` : world;
}

export function GameField({ game = '' }: { game?: string }) {
  return (
    <SelectField
      label={t('maps.game')}
      name="game"
      initial={game}
      options={['', 'reforger', 'arma3'].map((key) => [key, gameName(key) || t('maps.either')])}
    />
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
    <FormDialog title={t('maps.assignTitle')} confirm={t('maps.assign')} send={send} onClose={onClose}>
      <SelectField
        label={t('maps.map')}
        name="map"
        initial={map?.info.id}
        options={overview.maps.map(({ info }) => [info.id, `${info.name} (${info.id})`])}
      />
      <Field
        label={t('maps.world')}
        name="world"
        defaultValue={world?.world}
        list={known}
        pattern=".*\w.*"
        autocomplete="off"
        required
      />
      <datalist id={known}>
        {[...new Set(overview.worlds.map((each) => each.world))].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <GameField game={world?.game} />
      <small class="muted">{t('maps.assignHelp')}</small>
    </FormDialog>
  );
}

export function FetchAsDialog({ world, onClose }: { world: World; onClose: () => void }) {
  return (
    <FormDialog
      title={t('mapFetch.whichIs', { world: world.world })}
      confirm={t('mapFetch.getMap')}
      send={(fields) => askForMap(world, { as: String(fields.get('as')) })}
      onClose={onClose}
    >
      <Field label={t('mapFetch.nameAtHosts')} name="as" pattern=".*\w.*" autocomplete="off" required />
    </FormDialog>
  );
}

export function RemoveDialog({ map, onClose }: { map: MapEntry; onClose: () => void }) {
  return (
    <FormDialog title={t('maps.removeTitle')} confirm={t('maps.remove')} send={() => remove(map)} onClose={onClose}>
      <p>{rich(`maps.removeWarning.${map.format === 'survey' ? 'survey' : 'imagery'}`, { map: map.info.name })}</p>
    </FormDialog>
  );
}
