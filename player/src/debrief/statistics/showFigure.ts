import { frameSpots } from '../camera';
import type { DebriefSession } from '../DebriefSession';
import { heatKey, parseHeatKey } from '../heat/key';
import { goToMoment } from '../MomentList';
import { openPerson } from '../person/openPerson';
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
  if (
    table !== 'sides' &&
    table !== 'weapons' &&
    moments.length === 0 &&
    column !== 'spread' &&
    column !== 'shots' &&
    column !== 'hits'
  ) {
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
  } else {
    const { hid } = parseHeatKey(replay.display.value.heat);
    replay.change({ stats: undefined, heat: heatKey({ measure: 'presence', force: `${row.index}`, hid }) });
  }
}

/** Selects a row's squad, or opens its person's page. */
export function showSubject(session: DebriefSession, debrief: Debrief, table: TableName, row: StatisticsRow): void {
  if (table === 'squads') session.replay.showSquads([keyOfSquad(debrief, row.index)]);
  else openPerson(session, row.figures.key ?? '');
}
