import { useComputed } from '@preact/signals';
import { ChartLine, Flame, Play, Square, Table2 } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatList, joinFacts } from '../../messages/format';
import { t } from '../../messages/t';
import { formatElapsed } from '../../mission/clocks';
import { Emblem } from '../../rendering/Emblem';
import { Facts } from '../../replay/panels/Facts';
import { Button } from '../../ui/Button';
import type { DebriefSession } from '../DebriefSession';
import { MomentList } from '../MomentList';
import { killMoment } from '../moments';
import { SegmentedControl } from '../SegmentedControl';
import type { Chapter, Debrief, Engagement } from '../types';
import { factionOf, formatDuration, formatMetres } from '../wording';
import { KIND_ICONS } from './kinds';
import { Losses } from './Losses';
import { showingMs } from './pacing';

const SQUADS_NAMED = 6;

interface Props {
  session: DebriefSession;
  debrief: Debrief;
}

/** The battle, told as chapters. */
export function Agenda({ session, debrief }: Props) {
  const { chapters, order } = session;
  return (
    <>
      <AgendaTools session={session} />
      <div class="scrolling agenda">
        <p class="story">{debrief.summary}</p>
        {chapters.value.length > 1 && (
          <div class="list-head">
            <h2 class="caption">{t('count.chapters', { count: chapters.value.length })}</h2>
            <SegmentedControl
              label={t('agenda.order')}
              options={['time', 'rank']}
              nameOf={(name) => t(`agenda.order.${name}`)}
              chosen={order.value}
              onChoose={(chosen) => {
                order.value = chosen;
              }}
            />
          </div>
        )}
        <ul aria-label={t('agenda.chapters')}>
          {chapters.value.map((chapter) => (
            <ChapterRow key={chapter.id} session={session} debrief={debrief} chapter={chapter} />
          ))}
        </ul>
      </div>
    </>
  );
}

function AgendaTools({ session }: { session: DebriefSession }) {
  const { display, recording } = session.replay;
  const { heat, chart } = display.value;
  const highlights = session.highlights.value;
  const touring = session.tour.current.value !== undefined;
  const Icon = touring ? Square : Play;
  return (
    <div class="agenda-tools">
      {highlights.length > 0 && (
        <button
          type="button"
          class="primary"
          title={t('agenda.highlightsHint')}
          onClick={() => session.toggleHighlights()}
        >
          <Icon size={14} aria-hidden="true" />
          {touring ? t('agenda.stop') : t('debrief.playHighlights')}
          {!touring && <span>{formatDuration(showingMs(highlights, recording.span.value) / 1000)}</span>}
        </button>
      )}
      <Button icon={Table2} label={t('debrief.statistics')} onClick={() => session.toggle('stats')} />
      <Button
        icon={ChartLine}
        label={t('debrief.charts')}
        aria-pressed={chart !== undefined}
        onClick={() => session.toggle('chart')}
      />
      <Button
        icon={Flame}
        label={t('debrief.heatMap')}
        aria-pressed={heat !== undefined}
        onClick={() => session.toggle('heat')}
      />
    </div>
  );
}

function ChapterRow({ session, debrief, chapter }: Props & { chapter: Chapter }) {
  const { kind, title, startSeconds, endSeconds } = chapter;
  const open = useComputed(() => session.chapter.value === chapter).value;
  const number = session.highlights.value.indexOf(chapter) + 1;
  const Icon = KIND_ICONS[kind] ?? KIND_ICONS.engagement;
  const head = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (open) head.current?.scrollIntoView({ block: head.current.matches(':hover') ? 'nearest' : 'start' });
  }, [open]);

  return (
    <li class={`chapter ${kind} ${number ? 'highlight' : ''}`}>
      <button
        ref={head}
        type="button"
        aria-expanded={open}
        onClick={() => (open ? session.closeChapter() : session.openChapter(chapter))}
      >
        <span class="mark">
          <Icon size={14} aria-hidden="true" />
        </span>
        <span class="title">{title}</span>
        <span class="when muted">
          {joinFacts(
            formatElapsed(startSeconds * 1000),
            endSeconds - startSeconds >= 1 && formatDuration(endSeconds - startSeconds),
            number > 0 && t('agenda.highlightNumber', { number }),
          )}
          <Losses debrief={debrief} chapter={chapter} />
        </span>
      </button>
      {open && (
        <div class="particulars">
          <p class="summary">{chapter.summary}</p>
          {kind === 'engagement' && chapter.engagement !== undefined && (
            <EngagementFacts debrief={debrief} engagement={debrief.engagements[chapter.engagement]} />
          )}
          <MomentList
            session={session}
            label={t('agenda.losses')}
            moments={chapter.kills.map((index) => killMoment(debrief, index))}
          />
        </div>
      )}
    </li>
  );
}

function EngagementFacts({ debrief, engagement }: { debrief: Debrief; engagement: Engagement }) {
  const { firstFire, ranges, sides } = engagement;
  const squadName = (index: number | undefined) => debrief.squads[index ?? -1]?.name;
  const squadList = (squads: number[]) => {
    const [names, count] = [
      formatList(squads.slice(0, SQUADS_NAMED).map((index) => squadName(index) ?? '')),
      squads.length - SQUADS_NAMED,
    ];
    return count > 0 ? t('agenda.moreSquads', { names, count }) : names;
  };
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
          <p class="muted">{squadList(squads)}</p>
        </div>
      ))}
    </>
  );
}
