import './card.css';
import { LocateFixed, ScanSearch, X } from 'lucide-preact';
import { formatBearing, joinFacts } from '../../messages/format';
import { type MessageId, t } from '../../messages/t';
import { positionText } from '../../mission/grid';
import { isKill, type LogEntry } from '../../mission/log';
import type { Identity } from '../../mission/Roster';
import { type Actor, locate } from '../../mission/scene';
import { NO_SCORE } from '../../mission/scores';
import { isAi, stateName } from '../../mission/wording';
import { Emblem } from '../../rendering/Emblem';
import { postOf } from '../../rendering/glyphs';
import { Button } from '../../ui/Button';
import { IconButton } from '../../ui/IconButton';
import type { Replay } from '../Replay';
import { Slot } from '../Slot';
import { Panel } from '../sheet/Panel';
import { altitudeOf } from './altitude';
import { Facts } from './Facts';

const MOST_MENTIONS = 3;

/** The selected person or vehicle, as they are at the playhead. */
export function SelectionCard({ replay }: { replay: Replay }) {
  const subject = replay.selected.value;
  if (!subject) return null;
  const { identity, actor } = locate(subject, replay.scene.value) ?? { identity: subject.identities[0] };
  const faction = actor?.faction ?? identity.faction;
  const isUnit = identity.kind === 'unit';
  const scores = isUnit && !identity.nobody ? replay.scores.value : undefined;
  const score = scores && (scores.people.get(subject) ?? NO_SCORE);
  const { blank } = replay.scene.value;
  // Read only to be told of heights that arrive.
  replay.ground.arrivals.value;
  const fall = actor?.life === 'dead' || blank ? fallOf(replay, identity) : undefined;
  const crew = actor?.crew.filter(({ id }) => replay.scene.value.actors.has(id)) ?? [];
  const treatments = replay.log.value.filter(
    ({ category, ms }) => category === 'treatment' && ms <= replay.reachedMs.value,
  );

  return (
    <Panel
      replay={replay}
      id="selection"
      class="card"
      label={t('selection.selection')}
      name={identity.name}
      subject={subject.key}
      opens="low"
    >
      <header class="lead">
        <Emblem faction={faction} identity={identity} life={actor?.life ?? 'absent'} size={26} />
        <div>
          <h2>{identity.name}</h2>
          <p class="muted">{joinFacts(postOf(identity), isAi({ identity, actor }) && t('common.ai'))}</p>
        </div>
        <IconButton
          icon={LocateFixed}
          label={t('selection.follow')}
          shortcut="F"
          pressed={replay.following.value}
          onClick={() => replay.toggleFollowing()}
        />
        <IconButton
          icon={X}
          label={t('selection.clearSelection')}
          shortcut="Esc"
          onClick={() => replay.select(undefined)}
        />
      </header>
      {fall && <Fall replay={replay} fall={fall} isUnit={isUnit} />}
      <Facts
        facts={{
          'selection.state': joinFacts(
            blank ? t(fall ? (isUnit ? 'life.dead' : 'mission.destroyed') : 'selection.unknown') : stateName(actor),
            actor?.life === 'alive' && actor.stance !== 'unknown' && t(`stance.${actor.stance}`),
            faction.key && faction.name,
          ),
          'selection.aboard': actor?.vehicle && <Mention replay={replay} identity={actor.vehicle.identity} />,
          [replay.ground.grid.value ? 'selection.grid' : 'selection.position']:
            actor && joinFacts(positionText(actor, 4, replay.ground.grid.value), actor.lost && t('selection.lastSeen')),
          'selection.altitude': actor && actor.life !== 'dead' && !actor.lost && altitudeOf(replay, actor),
          'selection.heading': actor && actor.life !== 'dead' && !actor.lost && movement(actor),
          'selection.kills':
            score &&
            !replay.hidesKills.value &&
            joinFacts(
              `${score.kills}`,
              tally(score.vehicleKills, 'count.vehicles'),
              tally(score.teamKills, 'count.teamKills'),
              tally(score.civilianKills, 'count.civilians'),
            ),
          'selection.deaths': score && `${score.deaths}`,
          'selection.treated': mentions(
            replay,
            treatments.map(({ by, victim }) => (by?.subject === subject ? victim : undefined)),
          ),
          'selection.treatedBy': mentions(
            replay,
            treatments.map(({ by, victim }) => (victim?.subject === subject ? by : undefined)),
          ),
        }}
      />
      <Slot replay={replay} name="selection" />
      {crew.length > 0 && <Crew replay={replay} crew={crew} />}
    </Panel>
  );
}

function Fall({ replay, fall, isUnit }: { replay: Replay; fall: LogEntry; isUnit: boolean }) {
  const examine = replay.examine.value;
  const { by, label, detail } = fall;
  return (
    <div class="fall lead">
      <Facts
        facts={{
          [!by ? 'selection.cause' : isUnit ? 'selection.killedBy' : 'selection.lostTo']: (by || label) && (
            <>
              {by ? <Mention replay={replay} identity={by} /> : label}{' '}
              <span class="muted">{joinFacts(by && label, detail)}</span>
            </>
          ),
        }}
      />
      {examine && <Button icon={ScanSearch} label={t('events.examine')} onClick={() => examine(fall)} />}
    </div>
  );
}

/** The latest report of an entity's end. If the verdict is that it was only said again, the one before. */
function fallOf({ log, reachedMs }: Replay, { id }: Identity): LogEntry | undefined {
  return log.value.findLast(
    (entry) =>
      entry.victim?.id === id &&
      entry.ms <= reachedMs.value &&
      (isKill(entry) || (entry.loss && !entry.loss.notes?.includes('repeated'))),
  );
}

function tally(count: number, message: MessageId): string {
  return count === 0 ? '' : t(message, { count });
}

function movement({ bearing, speed }: Actor): string {
  return joinFacts(formatBearing(bearing), t('unit.speed', { speed: Math.round(speed * 3.6) }));
}

/** The latest few, each person once. */
function mentions(replay: Replay, people: (Identity | undefined)[]) {
  const known = people.filter((identity) => identity !== undefined).reverse();
  const distinct = [...new Map(known.map((identity) => [identity.subject, identity])).values()];
  const more = distinct.length - MOST_MENTIONS;
  return (
    distinct.length > 0 && (
      <>
        {distinct
          .slice(0, MOST_MENTIONS)
          .map((identity, index) => [
            index > 0 && ', ',
            <Mention key={identity.id} replay={replay} identity={identity} />,
          ])}
        {more > 0 && <span class="muted"> {t('selection.andMore', { count: more })}</span>}
      </>
    )
  );
}

function Mention({ replay, identity }: { replay: Replay; identity: Identity }) {
  return (
    <button type="button" class="mention" onClick={() => replay.select(identity.subject)}>
      {identity.name}
    </button>
  );
}

function Crew({ replay, crew }: { replay: Replay; crew: Actor['crew'] }) {
  return (
    <ul class="crew" aria-label={t('selection.crew')}>
      {crew.map(({ id, seat }) => {
        const member = replay.scene.value.actors.get(id);
        if (!member) return null;
        return (
          <li key={id}>
            <button type="button" class="row" onClick={() => replay.select(member.identity.subject)}>
              <Emblem faction={member.faction} identity={member.identity} life={member.life} />
              <span class="name">{member.identity.name}</span>
              <span class="role muted">{seat === 'unknown' ? member.identity.role : t(`seat.${seat}`)}</span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
