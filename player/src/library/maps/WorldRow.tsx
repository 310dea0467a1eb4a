import type { VNode } from 'preact';
import { joinFacts } from '../../messages/format';
import { t } from '../../messages/t';
import { askForMap, describeFetch, isUnderWay, type MapFetch, stopFetch } from '../../site/mapFetches';
import { Button } from '../../ui/Button';
import { attempt } from '../Toast';
import { AddDialog } from './AddDialog';
import type { Overview, World } from './api';
import { CandidatesDialog } from './CandidatesDialog';
import { AssignDialog, FetchAsDialog, inGame } from './dialogs';

interface Props {
  world: World;
  fetch?: MapFetch;
  mayFetch: boolean;
  overview: Overview;
  open: (dialog: VNode) => void;
  close: () => void;
}

/** A world that lacks a map or whose map is fetched, and what can be done about it. */
export function WorldRow({ world, fetch, mayFetch, overview, open, close }: Props) {
  const isBare = !hasMap(world, overview);
  // Its map may have been removed since.
  const shown = fetch?.state === 'done' && isBare ? undefined : fetch;
  const underWay = isUnderWay(shown);
  const name = { world: inGame(world) };
  return (
    <li class="bare-world">
      <div>
        <p>
          <b>{name.world}</b> <span class="muted">· {t('count.recordings', { count: world.recordings })}</span>
        </p>
        {shown && shown.state !== 'done' && (
          <p class={shown.state === 'failed' ? 'warning' : 'muted'}>
            {describeFetch(shown)} {underWay && <progress value={shown.share || undefined} aria-label={name.world} />}
          </p>
        )}
        {shown?.found.map(({ host, name, credit, parts }) => (
          <p key={host + name} class="muted">
            {joinFacts(
              t('mapFetch.found', { parts: parts.map((part) => t('mapFetch.part', { part })).join(', '), host, name }),
              credit,
            )}
          </p>
        ))}
        {shown?.state === 'done' && shown.found.some(({ parts }) => parts.includes('imagery')) && (
          <p class="muted">{t('mapFetch.goesOn')}</p>
        )}
        {shown?.problem && shown.state !== 'failed' && <p class="muted">{shown.problem}.</p>}
      </div>
      {shown?.state === 'unsure' && (
        <Button
          label={t('mapFetch.choose')}
          class="primary"
          onClick={() => open(<CandidatesDialog fetch={shown} onClose={close} />)}
        />
      )}
      {mayFetch && !underWay && shown?.state !== 'done' && (
        <Button
          label={t(shown ? 'mapFetch.askAgain' : 'mapFetch.getMap')}
          class={shown ? undefined : 'primary'}
          onClick={() => attempt(() => askForMap(world), t('mapFetch.asked', name))}
        />
      )}
      {mayFetch && shown && !underWay && (
        <Button label={t('mapFetch.otherName')} onClick={() => open(<FetchAsDialog world={world} onClose={close} />)} />
      )}
      {(underWay || shown?.state === 'done' || shown?.retryAt) && (
        <Button
          label={t('mapFetch.stop')}
          onClick={() => attempt(() => stopFetch(world), t('mapFetch.stopped', name))}
        />
      )}
      {isBare && !underWay && (
        <>
          <Button label={t('maps.addItsMap')} onClick={() => open(<AddDialog world={world.world} onClose={close} />)} />
          {overview.maps.length > 0 && (
            <Button
              label={t('maps.useAnotherMap')}
              onClick={() => open(<AssignDialog overview={overview} world={world} onClose={close} />)}
            />
          )}
        </>
      )}
    </li>
  );
}

/** Names or a grid alone are no map. */
export const hasMap = (world: World, { maps }: Overview) =>
  maps.some(({ info }) => world.maps.includes(info.id) && info.kind !== 'blank');
