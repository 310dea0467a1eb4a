import { t } from '../messages/t';
import type { Feature } from '../replay/Feature';
import type { Replay } from '../replay/Replay';
import { AgendaTab, Bands, DebriefPanels, StatisticsPage, views } from './DebriefPanels';
import { DebriefSession } from './DebriefSession';
import { StartPrompt } from './StartPrompt';

/** The story, highlights, people, squads, incidents, statistics, charts and heat map. */
export function debriefFeature(replay: Replay): Feature {
  const session = new DebriefSession(replay, views);
  const agenda = { id: 'agenda', label: t('debrief.agenda'), content: <AgendaTab session={session} /> };
  const slots = {
    mapFoot: <StartPrompt session={session} />,
    panels: <DebriefPanels session={session} />,
    page: <StatisticsPage session={session} />,
    aboveTimeline: <Bands session={session} />,
  };

  return {
    slots,
    loadRest: async () => (await import('./person/personFeature')).personFeature(session, slots),
    shortcuts: {
      [t('shortcuts.debrief')]: [
        { keys: ['h'], does: t('debrief.playOrStopHighlights'), run: () => session.toggleHighlights() },
        {
          keys: ['j', 'k'],
          does: t('debrief.previousOrNextChapter'),
          run: (direction) => session.goToChapter(direction),
        },
        { keys: ['t'], does: t('debrief.statistics'), run: () => session.toggle('stats') },
        { keys: ['c'], does: t('debrief.charts'), run: () => session.toggle('chart') },
        { keys: ['g'], does: t('debrief.heatMap'), run: () => session.toggle('heat') },
      ],
    },
    // The scores follow the playhead, so they serve better than the statistics until the mission is over.
    tabs(tabs) {
      if (session.final.value) return [agenda, ...tabs.filter(({ id }) => id !== 'scores')];
      return session.available.value ? [...tabs, agenda] : tabs;
    },
    run: () => session.run(),
    onTakeOver() {
      session.tour.leave();
      session.incident.forget();
      session.introducesPerson.value = false;
    },
    onEscape() {
      // A selection is cleared first, unless the statistics cover it.
      const closes = !replay.selected.value || !!replay.display.value.stats;
      if (closes) session.closeUppermost();
      return closes;
    },
    onSquadsShown() {
      session.tour.end();
      session.incident.close();
      session.framesSquads.value = true;
    },
    examine: (kill) => session.incident.examine(kill),
  };
}
