import { useSignal } from '@preact/signals';
import { Search } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { t } from '../messages/t';
import { gridReference } from '../mission/grid';
import type { Surface } from '../rendering/Surface';
import type { Replay } from '../replay/Replay';
import { MenuButton } from '../ui/MenuButton';
import { SearchBox } from '../ui/SearchBox';
import { type Found, findPlaces } from './findPlaces';

const METRES_PER_PIXEL = 1.5;
const RING_MS = 2500;

export function PlaceSearch({ replay }: { replay: Replay }) {
  const { ground, viewport } = replay;
  const query = useSignal('');
  const form = useRef<HTMLFormElement>(null);
  const grid = ground.grid.value;
  const found = findPlaces(query.value, ground.places.value, grid);

  function goTo({ east, north }: Found) {
    form.current?.closest<HTMLElement>('[popover]')?.hidePopover();
    replay.beforeJump();
    replay.stopFollowing();
    viewport.moveTo({ east, north, metresPerPixel: Math.min(METRES_PER_PIXEL, viewport.camera.metresPerPixel) });
    const removeRing = viewport.overlay({
      draw(surface: Surface) {
        surface.circle(...surface.project({ east, north }), 46);
        surface.stroke(surface.palette.accent, 2);
      },
    });
    setTimeout(removeRing, RING_MS);
  }

  function onSubmit(event: Event) {
    event.preventDefault();
    if (found.length > 0) goTo(found[0]);
  }

  return (
    <MenuButton
      icon={Search}
      label={t('terrain.findPlace')}
      id="place-search"
      onOpen={() => form.current?.querySelector('input')?.select()}
    >
      <form ref={form} onSubmit={onSubmit}>
        <SearchBox
          label={ground.places.value.length > 0 ? t('terrain.placeOrGridReference') : t('terrain.gridReference')}
          query={query}
        />
        {found.length === 0 && (
          <p class="muted">{t(query.value.trim() ? 'terrain.nothingFound' : 'terrain.gridExample')}</p>
        )}
        <ul>
          {found.map((place) => (
            <li key={`${place.east} ${place.north} ${place.name}`}>
              <button type="button" onClick={() => goTo(place)}>
                <span>{place.name}</span> {grid && <span class="muted">{gridReference(place, 3, grid)}</span>}
              </button>
            </li>
          ))}
        </ul>
      </form>
    </MenuButton>
  );
}
