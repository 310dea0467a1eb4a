import { MapPin, Pencil, Trash2 } from 'lucide-preact';
import { t } from '../../messages/t';
import { IconButton } from '../../ui/IconButton';
import type { NamedPlace } from '../notes/types';
import type { Review } from '../Review';

export function PlaceList({ review: { replay, notebook, namer } }: { review: Review }) {
  const places = notebook.places.value;
  if (places.length === 0) return null;

  function goTo({ at: [east, north] }: NamedPlace) {
    replay.beforeJump();
    replay.stopFollowing();
    replay.viewport.moveTo({ ...replay.viewport.camera, east, north });
  }
  function rename(place: NamedPlace) {
    goTo(place);
    namer.editing.value = place;
  }

  return (
    <>
      <header>
        <h2 class="caption">{t('places.places')}</h2>
      </header>
      <ul aria-label={t('places.places')}>
        {places.map((place) => (
          <li key={place.id} class="drawing">
            <button type="button" class="note" onClick={() => goTo(place)}>
              <span class="heading">
                <MapPin size={14} class="muted" aria-hidden="true" />
                <span class="name">{place.name}</span>
              </span>
              {notebook.isUnsaved(place) && <span class="unsaved">{t('notes.notSavedYet')}</span>}
            </button>
            {notebook.mayChange(place) && (
              <div class="actions">
                <IconButton icon={Pencil} label={t('places.rename')} onClick={() => rename(place)} />
                <IconButton icon={Trash2} label={t('places.remove')} onClick={() => namer.remove(place)} />
              </div>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
