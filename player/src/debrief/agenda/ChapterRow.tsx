import { useComputed } from '@preact/signals';
import { Swords } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { joinFacts } from '../../messages/format';
import { t } from '../../messages/t';
import { formatElapsed } from '../../mission/clocks';
import { Emblem } from '../../rendering/Emblem';
import { Facts } from '../../replay/panels/Facts';
import type { DebriefSession } from '../DebriefSession';
import { MomentList } from '../MomentList';
import { downMoment, killMoment } from '../moments';
import { SquadButtons } from '../squad/SquadButtons';
import type { Chapter, Debrief, Engagement, PhaseChapter } from '../types';
import { factionOf, formatDuration, formatMetres } from '../wording';
import { KIND_ICONS } from './kinds';
import { Losses } from './Losses';

interface Props {
  session: DebriefSession;
  debrief: Debrief;
}

/** The button that opens a chapter. Its children are its mark. */
export function ChapterHead(props: Props & { chapter: Chapter; open: boolean; children: ComponentChildren }) {
  const { session, debrief, chapter, open, children } = props;
  const { title, startSeconds, endSeconds } = chapter;
  const head = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (open) head.current?.scrollIntoView({ block: head.current.matches(':hover') ? 'nearest' : 'start' });
  }, [open]);

  return (
    <button
      ref={head}
      type="button"
      aria-current={open}
      onClick={() => (open ? session.closeChapter() : session.openChapter(chapter))}
    >
      <span class="mark">{children}</span>
      <span class="title">{title}</span>
      <span class="when muted">
        {joinFacts(
          formatElapsed(startSeconds * 1000),
          endSeconds - startSeconds >= 1 && formatDuration(endSeconds - startSeconds),
        )}
        <Losses debrief={debrief} chapter={chapter} />
      </span>
    </button>
  );
}

/** A movement, fight, loss or finding, with its evidence while it is open. */
export function ChapterRow({ session, debrief, chapter }: Props & { chapter: Exclude<Chapter, PhaseChapter> }) {
  const open = useComputed(() => session.chapter.value?.id).value === chapter.id;
  const Icon = KIND_ICONS[chapter.kind] ?? Swords;
  const stressed = chapter.type === 'finding' || session.story.value?.highlights.includes(chapter);
  const engagement = chapter.kind === 'engagement' ? debrief.engagements[chapter.engagement ?? -1] : undefined;
  const moments = () => [
    ...chapter.kills.map((index) => killMoment(debrief, index)),
    ...(chapter.type === 'finding' ? chapter.downs.map((index) => downMoment(debrief, index)) : []),
  ];

  return (
    <li class={`chapter ${stressed ? 'highlight' : ''}`}>
      <ChapterHead session={session} debrief={debrief} chapter={chapter} open={open}>
        <Icon size={14} aria-hidden="true" />
      </ChapterHead>
      {open && (
        <div class="particulars">
          <p class="summary">{chapter.summary}</p>
          {engagement ? (
            <EngagementFacts session={session} debrief={debrief} engagement={engagement} />
          ) : (
            <SquadButtons session={session} debrief={debrief} squads={'squads' in chapter ? chapter.squads : []} />
          )}
          <MomentList
            session={session}
            label={t('agenda.losses')}
            moments={moments().sort((a, b) => a.seconds - b.seconds)}
          />
        </div>
      )}
    </li>
  );
}

function EngagementFacts({ session, debrief, engagement }: Props & { engagement: Engagement }) {
  const { firstFire, ranges, sides } = engagement;
  const squadName = (index: number | undefined) => debrief.squads[index ?? -1]?.name;
  return (
    <>
      <Facts
        facts={{
          'agenda.firedFirst':
            firstFire && joinFacts(factionOf(debrief, firstFire.force).name, squadName(firstFire.squad)),
          'agenda.range':
            ranges &&
            joinFacts(
              formatMetres(ranges.median),
              ranges.longest > ranges.shortest &&
                t('agenda.rangeSpan', {
                  shortest: formatMetres(ranges.shortest),
                  longest: formatMetres(ranges.longest),
                }),
            ),
        }}
      />
      {sides.map(({ force, squads, shots, deaths, vehiclesLost }) => (
        <div key={force} class="part">
          <Emblem faction={factionOf(debrief, force)} size={11} />
          <p>
            <b>{factionOf(debrief, force).name}</b>{' '}
            {joinFacts(
              t('agenda.dead', { count: deaths }),
              vehiclesLost > 0 && t('agenda.vehiclesLost', { count: vehiclesLost }),
              shots !== undefined && t('count.shots', { count: shots }),
            )}
          </p>
          <SquadButtons session={session} debrief={debrief} squads={squads} />
        </div>
      ))}
    </>
  );
}
