import { useComputed } from '@preact/signals';
import { ChartLine, Flame, Play, Square, Table2 } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatElapsed } from '../../mission/clocks';
import { joined } from '../../mission/log';
import { Emblem } from '../../replay/Emblem';
import { Facts } from '../../replay/panels/Facts';
import type { Replay } from '../../replay/Replay';
import { counted } from '../../replay/wording';
import { Choice } from '../Choice';
import { MomentList } from '../MomentList';
import { killMoment } from '../moments';
import type { Chapter, Debrief, Engagement } from '../types';
import { factionOf, formatDuration, formatMetres } from '../wording';
import { KIND_ICONS } from './kinds';
import { Losses } from './Losses';
import { showingMs } from './pacing';

const SQUADS_NAMED = 6;

interface Props {
  replay: Replay;
  debrief: Debrief;
}

/** The battle, told as chapters. */
export function Agenda({ replay, debrief }: Props) {
  const { chapters, order } = replay.debrief;
  return (
    <>
      <Tools replay={replay} />
      <div class="scrolling agenda">
        <p class="story">{debrief.summary}</p>
        {chapters.value.length > 1 && (
          <div class="list-head">
            <h2 class="caption">{counted(chapters.value.length, 'chapter')}</h2>
            <Choice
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
            <ChapterRow key={chapter.id} replay={replay} debrief={debrief} chapter={chapter} />
          ))}
        </ul>
      </div>
    </>
  );
}

function Tools({ replay }: { replay: Replay }) {
  const { debrief, display, recording } = replay;
  const { heat, chart } = display.value;
  const highlights = debrief.highlights.value;
  const touring = debrief.tour.stop.value !== undefined;
  const Icon = touring ? Square : Play;
  return (
    <div class="agenda-tools">
      {highlights.length > 0 && (
        <button type="button" class="primary" title="Highlights (H)" onClick={() => debrief.toggleHighlights()}>
          <Icon size={14} aria-hidden="true" />
          {touring ? 'Stop' : 'Play highlights'}
          {!touring && <span>{formatDuration(showingMs(highlights, recording.span.value) / 1000)}</span>}
        </button>
      )}
      <button type="button" onClick={() => debrief.toggle('stats')}>
        <Table2 size={14} aria-hidden="true" /> Statistics
      </button>
      <button type="button" aria-pressed={chart !== undefined} onClick={() => debrief.toggle('chart')}>
        <ChartLine size={14} aria-hidden="true" /> Charts
      </button>
      <button type="button" aria-pressed={heat !== undefined} onClick={() => debrief.toggle('heat')}>
        <Flame size={14} aria-hidden="true" /> Heat map
      </button>
    </div>
  );
}

function ChapterRow({ replay, debrief, chapter }: Props & { chapter: Chapter }) {
  const { kind, title, startSeconds, endSeconds } = chapter;
  const open = useComputed(() => replay.debrief.chapter.value === chapter).value;
  const number = replay.debrief.highlights.value.indexOf(chapter) + 1;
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
        onClick={() => (open ? replay.debrief.closeChapter() : replay.debrief.openChapter(chapter))}
      >
        <span class="mark">
          <Icon size={14} aria-hidden="true" />
        </span>
        <span class="title">{title}</span>
        <span class="when muted">
          {joined(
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
            replay={replay}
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
          'Fired first': firstFire && joined(factionOf(debrief, firstFire.side).name, squadName(firstFire.squad)),
          Range:
            ranges &&
            joined(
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
            {joined(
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
