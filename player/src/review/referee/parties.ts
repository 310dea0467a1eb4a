import { compareNames } from '../../messages/format';
import { t } from '../../messages/t';
import type { Identity, Roster, Subject } from '../../mission/Roster';
import { squadKey } from '../../rendering/display';

/** A person or a squad, with the key that links and the server know it by. */
export interface Party {
  key: string;
  name: string;
  label: string;
}

export function keyOfPerson({ identities }: Subject): string | undefined {
  const own = identities.find(({ player }) => player) ?? identities.find(({ nobody }) => !nobody);
  return own?.kind === 'unit' ? `p${own.id}.${own.profile}` : undefined;
}

/** The squads, and then the players. The AI are too many, and are named only by a key. */
export function partiesOf(roster: Roster): Party[] {
  const units = roster.subjects.flatMap(({ identities }) => identities);
  const members = units.filter(({ kind, nobody, group }) => kind === 'unit' && !nobody && group);
  const squads = new Map(members.toReversed().map((member) => [squadKey(member.faction, member.group), member]));
  const keys = [
    [...squads.values()].map(({ id, profile }) => `s${id}.${profile}`),
    roster.subjects.flatMap((subject) => (subject.isPlayer && keyOfPerson(subject)) || []),
  ];
  return keys.flatMap((some) =>
    some.flatMap((key) => partyOf(roster, key) ?? []).sort((a, b) => compareNames(a.label, b.label)),
  );
}

export function partyOf(roster: Roster, key = ''): Party | undefined {
  const [, kind, id, profile] = /^([ps])(\d+)\.(\d+)$/.exec(key) ?? [];
  const fits = (one: Identity) => one.id === Number(id) && one.profile === Number(profile);
  const all = roster.subjectsOf(Number(id)).flatMap(({ identities }) => identities.filter(fits));
  const who = all.find(({ nobody }) => !nobody) ?? all[0];
  if (!who) return undefined;
  const name = kind === 's' ? t('referee.squad', { side: who.faction.name, squad: who.group }) : who.name;
  return { key, name, label: kind === 's' ? name : `${name} (${who.faction.name})` };
}
