import { frameSpots } from '../camera';
import type { DebriefSession } from '../DebriefSession';
import { heatKey, parseHeatKey } from '../heat/key';
import { goToMoment } from '../MomentList';
import { keyOfSquad } from '../squad/keys';
import type { Debrief, FigureName } from '../types';
import { momentsOf, type StatisticsRow, type TableName } from './tables';

/** Leads from a figure to the map: to its moments, or where it has none, to whoever it is about. */
export function showFigure(
  session: DebriefSession,
  debrief: Debrief,
  table: TableName,
  row: StatisticsRow,
  column: FigureName,
): void {
  const moments = momentsOf(debrief, row.figures, column);
  const { replay } = session;
  const { widest } = row.figures;
  if (column === 'longestKill' && moments.length > 0) {
    goToMoment(session, moments[0]);
    return;
  }
  if (table === 'squads' && moments.length === 0 && column !== 'spread' && column !== 'shots' && column !== 'hits') {
    showSubject(session, debrief, table, row);
    return;
  }
  replay.beforeJump();
  if (column === 'spread' && widest) {
    const { seconds, east, north, metres } = widest;
    replay.change({ stats: undefined });
    replay.playback.seek(session.msAt(seconds));
    frameSpots(
      replay,
      [-2, 2].map((reach) => ({ east: east + reach * metres, north: north + reach * metres })),
    );
  } else if (moments.length > 0 || table === 'weapons' || column === 'shots' || column === 'hits') {
    replay.change({ moments: `${table}.${row.index}.${column}` });
    frameSpots(
      replay,
      moments.flatMap(({ at, from }) => [at ?? [], from ?? []].flat()),
    );
  } else if (table === 'sides') {
    const { hid } = parseHeatKey(replay.display.value.heat);
    replay.change({ stats: undefined, heat: heatKey({ measure: 'presence', force: `${row.index}`, hid }) });
  } else {
    follow(session, debrief, row);
  }
}

/** Selects a row's squad, or follows its person. */
export function showSubject(session: DebriefSession, debrief: Debrief, table: TableName, row: StatisticsRow): void {
  if (table === 'squads') session.replay.showSquads([keyOfSquad(debrief, row.index)]);
  else follow(session, debrief, row);
}

/** From where they come into the battle. */
function follow(session: DebriefSession, { idleSeconds }: Debrief, { figures }: StatisticsRow): void {
  const { replay } = session;
  const { recording, playback } = replay;
  const roster = recording.roster.value;
  const subjects = (figures.entities ?? []).flatMap((id) => roster.subjectsOf(id));
  const subject =
    subjects.find(({ identities }) => identities.some(({ name, player }) => player && name === figures.name)) ??
    subjects[0];
  if (!subject) return;
  const { fromFrame } = subject.identities[0];
  replay.change({ stats: undefined });
  playback.seek(Math.max(session.msAt(idleSeconds), recording.tracks.value.roughMsOf(fromFrame)));
  replay.select(subject);
  replay.following.value = true;
  replay.wantsFraming.value = true;
}
