import './terrain.css';
import { Map as MapIcon } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { formatWholeMetres } from '../messages/format';
import { t } from '../messages/t';
import { positionText } from '../mission/grid';
import type { Feature } from '../replay/Feature';
import type { Replay } from '../replay/Replay';
import { hasTiles } from '../site/maps';
import { MenuButton } from '../ui/MenuButton';
import { MenuOption, MenuOptions } from '../ui/MenuOption';
import { useLatest } from '../ui/useLatest';
import { chosenMap, NO_MAP, showBaseMap } from './baseMap';
import { loadMaps } from './loadMaps';
import { MapNotice } from './MapNotice';
import { Measurement } from './Measurement';
import { PlaceSearch } from './PlaceSearch';
import { Ruler, RulerCard } from './Ruler';

export function terrainTools(replay: Replay): Feature {
  const ruler = new Measurement(
    replay.shown.choice<number[]>('ruler', []),
    () => replay.viewport.camera.metresPerPixel,
  );
  return {
    slots: {
      mapTools: (
        <>
          <TerrainTools replay={replay} />
          <Ruler replay={replay} ruler={ruler} />
        </>
      ),
      mapFoot: <Readout replay={replay} />,
      panels: <RulerCard replay={replay} ruler={ruler} />,
    },
    run: () => showBaseMap(replay),
  };
}

function TerrainTools({ replay }: { replay: Replay }) {
  const details = replay.details.value;
  useEffect(() => loadMaps(replay, details), [replay, details]);

  return (
    <>
      {replay.ground.maps.value.some(hasTiles) && <BaseMapMenu replay={replay} />}
      <PlaceSearch replay={replay} />
    </>
  );
}

function BaseMapMenu({ replay }: { replay: Replay }) {
  const maps = replay.ground.maps.value.filter(hasTiles);
  const chosen = chosenMap(maps, replay.display.value.base)?.id ?? NO_MAP;
  const choices = [
    ...maps.map(({ id, kind, name }) => ({ id, name: kind === 'survey' ? t('terrain.topographic') : name })),
    { id: NO_MAP, name: t('terrain.none') },
  ];
  return (
    <MenuButton icon={MapIcon} label={t('terrain.baseMap')} id="base-map-menu">
      <MenuOptions legend={t('terrain.baseMap')}>
        {choices.map(({ id, name }) => (
          <MenuOption
            key={id}
            group="base"
            label={name}
            checked={id === chosen}
            onChange={() => replay.change({ base: id === maps[0].id ? undefined : id })}
          />
        ))}
      </MenuOptions>
    </MenuButton>
  );
}

/** The grid reference and the height under the pointer, and whose map it is. */
function Readout({ replay }: { replay: Replay }) {
  const { viewport, ground, display } = replay;
  const details = replay.details.value;
  const cameWithoutMap = details && !details.map?.layers.some(hasTiles) && !window.hotwashOffline;
  const place = viewport.pointer.value;
  const height = useLatest(() => place && ground.heightAt(place), [place, ground.hasHeights.value]);
  const credit = chosenMap(ground.maps.value, display.value.base)?.attribution;
  return (
    <div class="map-readout">
      {place && (
        <p class="position">
          {positionText(place, viewport.camera.metresPerPixel < 2 ? 4 : 3, ground.grid.value)}
          {height !== undefined && ` · ${formatWholeMetres(height)}`}
        </p>
      )}
      {credit && <p class="muted">{t('terrain.credit', { credit })}</p>}
      {cameWithoutMap && <MapNotice replay={replay} details={details} />}
    </div>
  );
}
