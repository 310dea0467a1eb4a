import { useComputed } from '@preact/signals';
import { ChevronDown, ChevronUp, Crosshair, RotateCcw } from 'lucide-preact';
import { useEffect, useMemo } from 'preact/hooks';
import { t } from '../../messages/t';
import { countUpTo, msOf } from '../../mission/binarySearch';
import { formatElapsed } from '../../mission/clocks';
import type { LogEntry } from '../../mission/log';
import type { Identity } from '../../mission/Roster';
import type { Scene } from '../../mission/scene';
import type { Surface } from '../../rendering/Surface';
import { EventLine } from '../../replay/panels/EventLine';
import { isPhone } from '../../replay/sheet/screenKind';
import { IconButton } from '../../ui/IconButton';
import type { DebriefSession } from '../DebriefSession';
import { LazyValue } from '../LazyValue';
import { PanelHeader } from '../PanelHeader';
import { WhenLoaded } from '../WhenLoaded';
import { formatDuration } from '../wording';
import { earlierHits, loadCircumstances } from './circumstances';
import { drawIncident } from './drawIncident';
import { Findings } from './Findings';
import { Reasons } from './Reasons';

/** One kill or hit, taken apart. It needs no debrief, so it works live and for a local file. */
export function IncidentPanel({ session }: { session: DebriefSession }) {
  const kill = session.incident.harm.value;
  const { events, verdicts, showsReports } = session.replay.recording;
  const kills = session.replay.kills.value.filter(({ victim }) => victim);
  const passed = countUpTo(kills, (kill?.ms ?? 0) - 1, msOf);
  const index = kill ? kills.indexOf(kill) : -1;
  const [previous, next] = index < 0 ? [passed - 1, passed] : [index - 1, index + 1];
  const leadingTo = (at: number) => ({
    disabled: !kills[at],
    onClick: () => session.incident.examine(kills[at]),
  });

  return (
    <>
      <PanelHeader
        session={session}
        title={
          kill
            ? t(`incident.title.${kindOf(kill)}`, { time: formatElapsed(kill.ms - session.replay.startMs) })
            : t('debrief.incident')
        }
      >
        <IconButton icon={ChevronUp} label={t('incident.previousKill')} {...leadingTo(previous)} />
        <IconButton icon={ChevronDown} label={t('incident.nextKill')} {...leadingTo(next)} />
      </PanelHeader>
      {kill && isPhone() && (
        <p class="row event gist lead">
          <EventLine time="" line={kill} />
        </p>
      )}
      {kill?.victim ? (
        <Incident
          key={`${kill.category} ${kill.victim.id} ${kill.ms} ${kill.by?.id} ${kill.loss?.blowMs}`}
          session={session}
          kill={kill}
          victim={kill.victim}
        />
      ) : (
        <p class="empty">
          {events.loaded.value && (verdicts.value || showsReports) ? t('incident.notFound') : t('events.loading')}
        </p>
      )}
    </>
  );
}

function kindOf({ category, victim, by }: LogEntry) {
  if (category === 'hit' || category === 'teamKill' || category === 'civilianKill' || category === 'noLoss')
    return category;
  if (victim?.kind === 'vehicle') return 'vehicleLost';
  return by && category === 'kill' ? 'kill' : 'death';
}

function Incident({ session, kill, victim }: { session: DebriefSession; kill: LogEntry; victim: Identity }) {
  const { playback, recording, viewport } = session.replay;
  // Made once, though a live mission's log is built anew with each event.
  const circumstances = useMemo(() => new LazyValue(() => loadCircumstances(recording, kill, victim)), [recording]);
  const metres = circumstances.result.value?.metres;
  useEffect(
    () => viewport.overlay({ draw: (surface: Surface, scene: Scene) => drawIncident(surface, scene, kill, metres) }),
    [viewport, kill, metres],
  );
  const countdown = useComputed(() => {
    const seconds = (playback.ms.value - kill.ms) / 1000;
    if (seconds === 0) return t('incident.moment');
    const size = Math.abs(seconds);
    const time = size < 60 ? t('unit.exactSeconds', { seconds: size }) : formatDuration(size);
    return t(seconds < 0 ? 'incident.timeBefore' : 'incident.timeAfter', { time });
  });
  const hits = earlierHits(session.replay.log.value, kill).reverse();
  const freeze = () => {
    playback.pause();
    playback.seek(kill.ms);
  };

  return (
    <div class="scrolling incident" data-scroll="incident">
      <div class="countdown">
        <b>{countdown}</b>
        <IconButton icon={RotateCcw} label={t('incident.playItAgain')} onClick={() => session.incident.examine(kill)} />
        <IconButton icon={Crosshair} label={t('incident.stopAtMoment')} onClick={freeze} />
      </div>
      {kill.loss && <Reasons session={session} loss={kill.loss} />}
      <WhenLoaded from={circumstances} what="positions">
        {(found) => <Findings replay={session.replay} kill={kill} circumstances={found} />}
      </WhenLoaded>
      <EarlierHits session={session} ms={kill.ms} hits={hits} />
    </div>
  );
}

function EarlierHits({ session, ms, hits }: { session: DebriefSession; ms: number; hits: LogEntry[] }) {
  if (hits.length === 0) return null;

  return (
    <section class="earlier">
      <h3 class="caption">{t('incident.earlierHits')}</h3>
      <ul class="moments">
        {hits.map((hit, index) => (
          <li key={index}>
            <button type="button" class="row event" onClick={() => session.incident.examine(hit)}>
              <EventLine time={`−${formatElapsed(Math.ceil((ms - hit.ms) / 1000) * 1000)}`} line={hit} />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
