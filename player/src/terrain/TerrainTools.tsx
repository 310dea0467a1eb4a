import './terrain.css';
import { Map as MapIcon } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { gridReference } from '../map/grid';
import type { Details } from '../replay/api';
import type { Replay } from '../replay/Replay';
import { MenuButton } from '../ui/MenuButton';
import { chosenMap, NO_MAP, showBaseMap } from './baseMap';
import { loadMaps } from './loadMaps';
import { PlaceSearch } from './PlaceSearch';
import { Ruler } from './Ruler';
import { useLatest } from './useLatest';

/** The base map and the tools that go with it. It is loaded after the first frame. */
export function TerrainTools({ replay, details }: { replay: Replay; details?: Details }) {
  useEffect(() => details && loadMaps(replay, details), [replay, details]);
  useEffect(() => showBaseMap(replay), [replay]);
  return (
    <>
      {replay.ground.maps.value.length > 0 && <BaseMapMenu replay={replay} />}
      <PlaceSearch replay={replay} />
      <Ruler replay={replay} />
    </>
  );
}

function BaseMapMenu({ replay }: { replay: Replay }) {
  const maps = replay.ground.maps.value;
  const chosen = chosenMap(maps, replay.display.value.base)?.id ?? NO_MAP;
  const choices = [
    ...maps.map(({ id, kind, name }) => ({ id, name: kind === 'survey' ? 'Topographic' : name })),
    { id: NO_MAP, name: 'None' },
  ];
  return (
    <MenuButton icon={MapIcon} label="Base map" id="base-map-menu">
      <fieldset>
        <legend class="caption">Base map</legend>
        {choices.map(({ id, name }) => (
          <label key={id}>
            <input
              type="radio"
              name="base"
              checked={id === chosen}
              onChange={() => replay.change({ base: id === maps[0].id ? undefined : id })}
            />
            {name}
          </label>
        ))}
      </fieldset>
    </MenuButton>
  );
}

/** The grid reference and the height under the pointer, and whose map it is. */
export function Readout({ replay: { map, ground, display } }: { replay: Replay }) {
  const place = map.pointer.value;
  const height = useLatest(() => place && ground.heightAt(place), [place, ground.hasHeights.value]);
  const credit = chosenMap(ground.maps.value, display.value.base)?.attribution;
  return (
    <div class="map-readout">
      {place && (
        <p class="position">
          {gridReference(place, map.camera.metresPerPixel < 2 ? 4 : 3, ground.grid.value)}
          {height !== undefined && ` · ${Math.round(height) || 0} m`}
        </p>
      )}
      {credit && <p class="muted">Map: {credit}</p>}
    </div>
  );
}
