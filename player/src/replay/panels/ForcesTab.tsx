import { ChevronDown, ChevronRight, Route } from 'lucide-preact';
import { rich, t } from '../../messages/t';
import { formatElapsed } from '../../mission/clocks';
import type { Faction } from '../../mission/factions';
import { countStanding, type Force } from '../../mission/forces';
import { EMPTY_SCENE, type Whereabouts } from '../../mission/scene';
import { isAi, stateName } from '../../mission/wording';
import { wordMatcher } from '../../mission/wordMatcher';
import { showsFaction, squadKey } from '../../rendering/display';
import { Emblem } from '../../rendering/Emblem';
import { IconButton } from '../../ui/IconButton';
import { SearchBox } from '../../ui/SearchBox';
import { VirtualList } from '../../ui/VirtualList';
import type { Replay } from '../Replay';

/** A side or squad, which can be folded away. */
interface Heading {
  key: string;
  name: string;
  faction?: Faction;
  isSquad?: boolean;
  members: Whereabouts[];
}

function rowsOf(forces: Force[], query: string, folded: readonly string[]): (Heading | Whereabouts)[] {
  const matches = wordMatcher(query);
  const section = (heading: Heading, rows: (Heading | Whereabouts)[]) =>
    rows.length === 0 ? [] : folded.includes(heading.key) ? [heading] : [heading, ...rows];

  return forces.flatMap(({ faction, squads }) =>
    section(
      { key: faction.key, name: faction.name, faction, members: squads.flatMap((squad) => squad.members) },
      squads.flatMap(({ name, members }) =>
        section(
          { key: squadKey(faction, name), name: name || t('forces.noSquad'), members, isSquad: !!name },
          query
            ? members.filter(({ identity }) => matches(identity.name, identity.role, identity.unit, name))
            : members,
        ),
      ),
    ),
  );
}

/** The players whom a search finds, and who join after the playhead. */
function stillToCome(replay: Replay, query: string): Whereabouts[] {
  const matches = wordMatcher(query);
  const scene = replay.scene.value;
  return (query && scene !== EMPTY_SCENE ? replay.recording.roster.value.subjects : []).flatMap((subject) => {
    const identity = replay.arrivalOf(subject)?.identity;
    if (!identity || identity.fromFrame <= scene.frame || !showsFaction(replay.display.value, identity.faction))
      return [];
    return matches(identity.name, identity.role, identity.unit, identity.group) ? { identity } : [];
  });
}

/** The order of battle. */
export function ForcesTab({ replay }: { replay: Replay }) {
  const query = replay.shown.choice('forcesSearch', '');
  const foldedKeys = replay.shown.choice<string[]>('foldedForces', []);
  const forces = replay.forces.value.filter(({ faction }) => showsFaction(replay.display.value, faction));
  const folded = query.value ? [] : foldedKeys.value;
  const rows = [...rowsOf(forces, query.value, folded), ...stillToCome(replay, query.value)];
  const selectedRow = rows.findIndex((row) => 'identity' in row && row.identity.subject === replay.selected.value);
  const fold = (key: string) => {
    foldedKeys.value = folded.includes(key) ? folded.filter((other) => other !== key) : [...folded, key];
  };

  return (
    <>
      <div class="filters">
        <SearchBox label={t('forces.search')} query={query} />
      </div>
      {rows.length === 0 && replay.scene.value !== EMPTY_SCENE && (
        <p class="empty">
          {t(
            replay.scene.value.blank
              ? 'replay.positionsStopped'
              : query.value
                ? 'forces.nobodyMatches'
                : 'forces.empty',
          )}
        </p>
      )}
      <VirtualList
        label={t('forces.orderOfBattle')}
        items={rows}
        rowHeight={28}
        reveal={selectedRow < 0 ? undefined : selectedRow}
      >
        {(row) =>
          'identity' in row ? (
            <PersonRow replay={replay} person={row} />
          ) : (
            <div class="event-row">
              <HeadingRow heading={row} open={!folded.includes(row.key)} onToggle={() => fold(row.key)} />
              {row.isSquad && <SquadToggle replay={replay} heading={row} />}
            </div>
          )
        }
      </VirtualList>
    </>
  );
}

function HeadingRow({ heading, open, onToggle }: { heading: Heading; open: boolean; onToggle: () => void }) {
  const { name, faction, members } = heading;
  const Chevron = open ? ChevronDown : ChevronRight;
  return (
    <button type="button" class={`row ${faction ? 'force' : 'squad'}`} aria-expanded={open} onClick={onToggle}>
      <Chevron size={14} class="muted" aria-hidden="true" />
      {faction && <Emblem faction={faction} size={13} />}
      <span class="name">{name}</span>
      <span class="figure muted">
        {countStanding(members)}/{members.length}
      </span>
    </button>
  );
}

function SquadToggle({ replay, heading: { key, name } }: { replay: Replay; heading: Heading }) {
  const { squads = [] } = replay.display.value;
  const selected = squads.includes(key);
  return (
    <IconButton
      icon={Route}
      label={t('forces.selectSquad', { name })}
      pressed={selected}
      onClick={() => (selected ? replay.toggleSquad(key) : replay.showSquads([...squads, key]))}
    />
  );
}

function PersonRow({ replay, person: { identity, actor } }: { replay: Replay; person: Whereabouts }) {
  const { subject, faction, name, role } = identity;
  const kills = replay.hidesKills.value ? 0 : (replay.scores.value?.people.get(subject)?.kills ?? 0);
  const arrival = identity.fromFrame > replay.scene.value.frame && replay.arrivalOf(subject);
  const active = actor && actor.life !== 'dead';
  const leads = active && replay.recording.roster.value.leads(identity.id, replay.scene.value.frame);
  return (
    <button
      type="button"
      class={`row person ${active ? '' : 'muted'}`}
      aria-current={subject === replay.selected.value}
      onClick={() => replay.find(subject)}
    >
      <Emblem faction={faction} identity={identity} life={actor?.life ?? 'absent'} />
      <span class="name">{name}</span>
      {isAi({ identity, actor }) && <span class="tag">{t('common.ai')}</span>}
      {leads && <span class="tag">{t('role.leader')}</span>}
      <span class="role muted">
        {arrival
          ? t('forces.joinsAt', { time: formatElapsed(arrival.ms - replay.startMs) })
          : actor?.life === 'alive'
            ? role
            : stateName(actor)}
      </span>
      {kills > 0 && (
        <span class="figure" title={t('forces.kills')}>
          {rich('forces.killCount', { kills })}
        </span>
      )}
    </button>
  );
}
