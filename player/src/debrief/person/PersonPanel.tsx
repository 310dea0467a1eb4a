import { useComputed } from '@preact/signals';
import { LocateFixed, Route } from 'lucide-preact';
import { t } from '../../messages/t';
import { IconButton } from '../../ui/IconButton';
import { PanelHeader } from '../PanelHeader';
import { WhenLoaded } from '../WhenLoaded';
import { ME } from './openPerson';
import { PersonPage } from './PersonPage';
import type { Spotlight } from './Spotlight';
import { WhoWereYou } from './WhoWereYou';

/** A player's page, or the list from which viewers choose themselves. */
export function PersonPanel({ spotlight }: { spotlight: Spotlight }) {
  const { session, players, open, story } = spotlight;
  const asksWho = useComputed(() => session.replay.display.value.person === ME).value;
  const player = players.value?.[open.value];
  const loading = spotlight.storyOf(open.value);
  const told = story.value;

  return (
    <>
      <PanelHeader session={session} title={player?.name ?? t(asksWho ? 'person.whoWereYou' : 'debrief.person')}>
        {told && (
          <>
            <IconButton icon={Route} label={t('squad.wholeRoute')} onClick={() => spotlight.showRoute(told)} />
            <IconButton icon={LocateFixed} label={t('selection.follow')} onClick={() => spotlight.follow()} />
          </>
        )}
      </PanelHeader>
      {!session.available.value ? (
        <p class="empty">{t('person.needsDebrief')}</p>
      ) : (
        <WhenLoaded from={session.analysis} what="debrief">
          {(debrief) =>
            !players.value ? (
              <p class="empty">{t('debrief.loading.person')}</p>
            ) : loading ? (
              <WhenLoaded from={loading} what="person">
                {(story) => <PersonPage key={story.key} spotlight={spotlight} debrief={debrief} story={story} />}
              </WhenLoaded>
            ) : asksWho ? (
              <WhoWereYou spotlight={spotlight} debrief={debrief} />
            ) : (
              <p class="empty">{t('person.unknown')}</p>
            )
          }
        </WhenLoaded>
      )}
    </>
  );
}
