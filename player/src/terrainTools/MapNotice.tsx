import { useSignal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../messages/t';
import type { Replay } from '../replay/Replay';
import { isAdmin } from '../site/isAdmin';
import {
  askForMap,
  describeFetch,
  fetchOf,
  isUnderWay,
  type MapFetches,
  readFetches,
  setAutomatic,
} from '../site/mapFetches';
import { hasTiles } from '../site/maps';
import { siteUrl } from '../site/navigation';
import { fetchDetails, type RecordingDetails } from '../site/recordings';
import { Refused } from '../site/request';
import { Button } from '../ui/Button';
import { IconButton } from '../ui/IconButton';
import { useLatest } from '../ui/useLatest';
import { showLayers } from './loadMaps';

const POLL_MS = 700;

/** Says that a recording has no map, and lets an admin fetch one. */
export function MapNotice({ replay, details }: { replay: Replay; details: RecordingDetails }) {
  const closed = useSignal(false);
  const mayFetch = useLatest(isAdmin, []);
  const lacksMap = !replay.ground.maps.value.some(hasTiles);
  if (closed.value || mayFetch === undefined || (!mayFetch && !lacksMap)) return null;
  const close = <IconButton icon={X} label={t('common.close')} onClick={() => (closed.value = true)} />;
  return mayFetch ? (
    <AdminNotice replay={replay} details={details} lacksMap={lacksMap} close={close} />
  ) : (
    <div class="map-notice floating">
      <span>{t('mapFetch.noMap', { world: details.world })}</span>
      {close}
    </div>
  );
}

/** The story then says where things happened by the map's names. */
async function showNewMaps(ground: Replay['ground'], id: string): Promise<void> {
  const names = ground.places.peek().length;
  await showLayers(ground, (await fetchDetails(id)).map);
  if (ground.places.peek().length !== names) ground.renamings.value++;
}

interface AdminProps {
  replay: Replay;
  details: RecordingDetails;
  lacksMap: boolean;
  close: VNode;
}

function AdminNotice({ replay, details, lacksMap, close }: AdminProps) {
  const all = useSignal<MapFetches | undefined>(undefined);
  const fault = useSignal('');
  const isWatched = useSignal(false);
  const fetch = fetchOf(all.value, details);
  const underWay = isUnderWay(fetch);

  async function update(answer: Promise<MapFetches>): Promise<void> {
    try {
      const now = await answer;
      if (isWatched.peek() || fetchOf(now, details)) await showNewMaps(replay.ground, details.id);
      isWatched.value ||= isUnderWay(fetchOf(now, details));
      all.value = now;
      fault.value = '';
    } catch (error) {
      fault.value = (error instanceof Refused && error.message) || t('common.serverUnreachable');
      // A copy, so that the polling goes on.
      all.value &&= { ...all.value };
    }
  }

  useEffect(() => {
    if (all.value && !underWay && !(lacksMap && all.value.automatic && !fetch)) return;
    const timer = setTimeout(() => update(readFetches()), all.value ? POLL_MS : 0);
    return () => clearTimeout(timer);
  }, [all.value]);

  if (!all.value || (!lacksMap && !isWatched.value)) return null;
  const { hosts, automatic } = all.value;
  const state = fetch?.state === 'done' && lacksMap ? undefined : fetch?.state;
  const text = fetch && state ? describeFetch(fetch) : t('mapFetch.noMap', { world: details.world });
  return (
    <div class="map-notice floating">
      <span role="status">{fault.value || text}</span>
      {underWay && <progress value={fetch?.share || undefined} aria-label={text} />}
      {hosts.length > 0 && (!state || state === 'failed') && (
        <Button
          label={t(state ? 'mapFetch.askAgain' : 'mapFetch.getMap')}
          title={t('mapFetch.asksHosts', { hosts: hosts.join(', ') })}
          class="primary"
          onClick={() => update(askForMap(details, { recording: details.id }))}
        />
      )}
      {(hosts.length === 0 || state === 'unsure' || state === 'missed') && (
        <a class="button" href={siteUrl('maps')}>
          {t(state === 'unsure' ? 'mapFetch.choose' : 'maps.addItsMap')}
        </a>
      )}
      {close}
      {isWatched.value && (underWay || state === 'done') && (
        <label>
          <input
            type="checkbox"
            defaultChecked={automatic}
            onChange={(event) => update(setAutomatic(event.currentTarget.checked))}
          />
          {t('mapFetch.everyNewTerrain')}
        </label>
      )}
    </div>
  );
}
