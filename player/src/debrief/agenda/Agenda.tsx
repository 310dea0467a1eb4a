import { useComputed } from '@preact/signals';
import { ChartLine, ChevronDown, ChevronRight, Flame, Play, Square, Table2 } from 'lucide-preact';
import { useLayoutEffect } from 'preact/hooks';
import { joinFacts } from '../../messages/format';
import { t } from '../../messages/t';
import { Button } from '../../ui/Button';
import type { DebriefSession } from '../DebriefSession';
import type { Debrief, PhaseChapter } from '../types';
import { formatDuration } from '../wording';
import { ChapterHead, ChapterRow } from './ChapterRow';
import { showingMs } from './pacing';

interface Props {
  session: DebriefSession;
  debrief: Debrief;
}

/** The battle, told from its result through its phases to what can be learnt from it. */
export function Agenda({ session, debrief }: Props) {
  const { phases = [], findings = [] } = session.story.value ?? {};
  return (
    <>
      <AgendaTools session={session} />
      <div class="scrolling agenda">
        <h2 class="result">{debrief.result}</h2>
        {debrief.summary && <p class="story">{debrief.summary}</p>}
        <ul aria-label={t('agenda.phases')}>
          {phases.map((phase) => (
            <PhaseRow key={phase.number} session={session} debrief={debrief} phase={phase} />
          ))}
        </ul>
        {findings.length > 0 && (
          <>
            <h2 class="caption">{t('agenda.findings')}</h2>
            <ul aria-label={t('agenda.findings')}>
              {findings.map((finding) => (
                <ChapterRow key={finding.id} session={session} debrief={debrief} chapter={finding} />
              ))}
            </ul>
          </>
        )}
      </div>
    </>
  );
}

function PhaseRow({ session, debrief, phase }: Props & { phase: PhaseChapter }) {
  const { number, summary, parts } = phase;
  const chosen = session.replay.shown.choice<number[]>('unfoldedPhases', []);
  const unfolded = chosen.value.includes(number);
  const toggle = () => {
    chosen.value = unfolded ? chosen.value.filter((other) => other !== number) : [...chosen.value, number];
  };
  const openId = useComputed(() => session.chapter.value?.id).value;
  const holdsOpen = parts.some(({ id }) => id === openId);
  useLayoutEffect(() => {
    if (holdsOpen && !unfolded) toggle();
  }, [holdsOpen, openId]);
  const count = (wanted: (part: (typeof parts)[number]) => boolean) => parts.filter(wanted).length;
  const movements = count(({ type }) => type === 'movement');
  const fights = count(({ kind }) => kind === 'engagement');
  const others = parts.length - movements - fights;

  return (
    <li class="phase">
      <div class="chapter">
        <ChapterHead session={session} debrief={debrief} chapter={phase} open={phase.id === openId}>
          {number}
        </ChapterHead>
        <p class="telling">{summary}</p>
      </div>
      {parts.length > 0 && (
        <Button
          icon={unfolded ? ChevronDown : ChevronRight}
          label={joinFacts(
            movements > 0 && t('agenda.movements', { count: movements }),
            fights > 0 && t('agenda.fights', { count: fights }),
            others > 0 && t('agenda.events', { count: others }),
          )}
          class="row fold muted"
          aria-expanded={unfolded}
          onClick={toggle}
        />
      )}
      {unfolded && (
        <ul aria-label={t('agenda.inPhase', { number })}>
          {parts.map((part) => (
            <ChapterRow key={part.id} session={session} debrief={debrief} chapter={part} />
          ))}
        </ul>
      )}
    </li>
  );
}

function AgendaTools({ session }: { session: DebriefSession }) {
  const { display, recording } = session.replay;
  const { heat, chart } = display.value;
  const highlights = session.story.value?.highlights ?? [];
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
