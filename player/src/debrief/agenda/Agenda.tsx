import { useComputed } from '@preact/signals';
import { ChartLine, Flame, Play, Square, Table2 } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { joinFacts } from '../../messages/format';
import { formatElapsed } from '../../mission/clocks';
import { counted } from '../../mission/wording';
import { Emblem } from '../../rendering/Emblem';
import { Facts } from '../../replay/panels/Facts';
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
      <Tools session={session} />
      <div class="scrolling agenda">
        <p class="story">{debrief.summary}</p>
        {chapters.value.length > 1 && (
          <div class="list-head">
            <h2 class="caption">{counted(chapters.value.length, 'chapter')}</h2>
            <SegmentedControl
              label="Order"
              options={{ time: 'In order', rank: 'By rank' }}
              chosen={order.value}
              onChoose={(chosen) => {
                order.value = chosen;
              }}
            />
          </div>
        )}
        <ul aria-label="Chapters">
          {chapters.value.map((chapter) => (
            <ChapterRow key={chapter.id} session={session} debrief={debrief} chapter={chapter} />
          ))}
        </ul>
      </div>
    </>
  );
}

function Tools({ session }: { session: DebriefSession }) {
  const { display, recording } = session.replay;
  const { heat, chart } = display.value;
  const highlights = session.highlights.value;
  const touring = session.tour.current.value !== undefined;
  const Icon = touring ? Square : Play;
  return (
    <div class="agenda-tools">
      {highlights.length > 0 && (
        <button type="button" class="primary" title="Highlights (H)" onClick={() => session.toggleHighlights()}>
          <Icon size={14} aria-hidden="true" />
          {touring ? 'Stop' : 'Play highlights'}
          {!touring && <span>{formatDuration(showingMs(highlights, recording.span.value) / 1000)}</span>}
        </button>
      )}
      <button type="button" onClick={() => session.toggle('stats')}>
        <Table2 size={14} aria-hidden="true" /> Statistics
      </button>
      <button type="button" aria-pressed={chart !== undefined} onClick={() => session.toggle('chart')}>
        <ChartLine size={14} aria-hidden="true" /> Charts
      </button>
      <button type="button" aria-pressed={heat !== undefined} onClick={() => session.toggle('heat')}>
        <Flame size={14} aria-hidden="true" /> Heat map
      </button>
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
            number > 0 && `Highlight ${number}`,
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
            label="Losses"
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
  return (
    <>
      <Facts
        facts={{
          'Fired first': firstFire && joinFacts(factionOf(debrief, firstFire.side).name, squadName(firstFire.squad)),
          Range:
            ranges &&
            joinFacts(
              formatMetres(ranges.median),
              ranges.longest > ranges.shortest &&
                `from ${formatMetres(ranges.shortest)} to ${formatMetres(ranges.longest)}`,
            ),
        }}
      />
      {sides.map(({ side, squads, shots, deaths, vehiclesLost }) => (
        <div key={side} class="part">
          <Emblem faction={factionOf(debrief, side)} size={11} />
          <p>
            <b>{factionOf(debrief, side).name}</b>{' '}
            {joinFacts(
              `${deaths} dead`,
              vehiclesLost > 0 && `${counted(vehiclesLost, 'vehicle')} lost`,
              shots !== undefined && counted(shots, 'shot'),
            )}
          </p>
          <p class="muted">
            {squads.slice(0, SQUADS_NAMED).map(squadName).join(', ')}
            {squads.length > SQUADS_NAMED && ` and ${squads.length - SQUADS_NAMED} more`}
          </p>
        </div>
      ))}
    </>
  );
}
