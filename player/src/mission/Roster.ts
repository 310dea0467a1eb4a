import { t } from '../messages/t';
import { type DeclaredFaction, type Entity, type Name, type Profile, SIDES } from '../recording/types';
import type { Party, Spell, Verdicts } from '../recording/verdicts';
import { type Faction, type FactionLookup, factionLookup, forceLookup } from './factions';
import { getOrCreate } from './getOrCreate';

/** Who an entity is from some frame on, with its name and faction looked up. */
export interface Identity {
  id: number;
  kind: Entity['kind'];
  fromFrame: number;
  /** The index of the reported profile. */
  profile: number;
  name: string;
  player: boolean;
  faction: Faction;
  group: string;
  /** A unit's job, or a vehicle's class. */
  role: string;
  /** The squad's name that a mission's author wrote after an `@` in the role. */
  unit: string;
  nobody?: Spell['nobody'];
  subject: Subject;
}

/** What a viewer selects and follows: a player across respawns and reconnects, or one AI unit or vehicle. */
export interface Subject {
  /** Names it in links: its first entity's id, and after a dot the profile, where that entity has had several. */
  key: string;
  isPlayer: boolean;
  /** In the order that they began. */
  identities: Identity[];
}

/** A spell whose person, where no verdict gives one, goes by their account or their name. */
type Part = Omit<Spell, 'person'> & { person?: number | string };

/** Everyone and everything in a mission, as the verdicts cast them or, without any, as they were reported. */
export class Roster {
  readonly subjects: Subject[] = [];
  /** Those that have units, in order of side. */
  readonly factions: Faction[];
  /** The force that a faction belongs to. */
  readonly faction: FactionLookup;
  /** A faction by itself. */
  readonly ownFaction: FactionLookup;
  private readonly identitiesById = new Map<number, Identity[]>();
  private readonly leadersProfiles = new Map<number, Profile[]>();
  private readonly players = new Map<number | string, Subject>();
  private readonly personByName = new Map<string | undefined, number>();

  constructor(
    private readonly entities: Entity[],
    private readonly names: Name[],
    declared: DeclaredFaction[],
    verdicts?: Pick<Verdicts, 'forces' | 'entities'>,
    sideNames?: Record<string, string>,
  ) {
    this.ownFaction = factionLookup(declared, sideNames);
    this.faction = forceLookup(verdicts?.forces ?? [], this.ownFaction);
    for (const { name, person } of names) if (person !== undefined) this.personByName.set(name, person);
    const cast = new Map(verdicts?.entities?.map(({ id, spells }) => [id, spells]));
    for (const entity of entities) {
      if (entity.profiles?.some(({ leader }) => leader)) this.leadersProfiles.set(entity.id, entity.profiles);
      // A live mission's verdicts may be a moment ahead of its entities.
      const spells = cast.get(entity.id)?.filter(({ profile }) => entity.profiles?.[profile]);
      this.enrol(entity, spells?.length ? spells : this.asReported(entity, !verdicts));
    }
    for (const subject of this.subjects) subject.identities.sort((a, b) => a.fromFrame - b.fromFrame);

    const units = [...this.identitiesById.values()].flat().filter(({ kind, nobody }) => kind === 'unit' && !nobody);
    this.factions = [...new Set(units.map((unit) => unit.faction))].sort(
      (a, b) => SIDES.indexOf(a.side) - SIDES.indexOf(b.side),
    );
  }

  name(index: number | undefined): string {
    return this.names[index ?? -1]?.name ?? '';
  }

  identity(id: number | undefined, frame: number): Identity | undefined {
    const identities = this.identitiesById.get(id ?? -1);
    if (!identities) return undefined;
    let index = identities.length - 1;
    while (index > 0 && identities[index].fromFrame > frame) index--;
    return identities[index];
  }

  /** Whether the game says that a unit leads its group. */
  leads(id: number, frame: number): boolean {
    return this.leadersProfiles.get(id)?.findLast((profile) => profile.frame <= frame)?.leader ?? false;
  }

  party(party: Party | undefined): Identity | undefined {
    return party && this.identity(party.entity, party.frame);
  }

  /** Everyone who had an entity at some time. */
  subjectsOf(id: number): Subject[] {
    return (this.identitiesById.get(id) ?? []).map(({ subject }) => subject);
  }

  /** The id of any of a player's lives finds them, and so does a key from before the verdicts came. */
  subject(key: string): Subject | undefined {
    const [id, profile] = key.split('.').map(Number);
    const all = (key && this.identitiesById.get(id)) || [];
    const meant = profile === undefined ? all : all.filter((identity) => identity.profile === profile);
    const found =
      meant.find(({ subject }) => subject.key === key) ??
      meant.find(({ player }) => player) ??
      meant[0] ??
      this.inPlaceOf(id, profile);
    if (!found?.nobody || found.subject.isPlayer) return found?.subject;
    // A player's key may be that of the body that the lobby gave them.
    const namesake = ({ identities }: Subject) => identities.some(({ name, player }) => player && name === found.name);
    return (found.nobody === 'spectator' && this.subjects.find(namesake)) || found.subject;
  }

  /** The verdicts leave out a profile that says nothing true, such as one with a name that the engine made up. */
  private inPlaceOf(id: number, profile: number): Identity | undefined {
    const reported = this.entities.find((entity) => entity.id === id)?.profiles?.[profile];
    return reported && this.identity(id, reported.frame);
  }

  private asReported({ id, kind, profiles = [] }: Entity, knowsPlayers: boolean): Part[] {
    return profiles.map(({ frame, faction, group, player, name }, profile) => {
      const text = this.name(name);
      const account = this.names[name ?? -1]?.person ?? this.personByName.get(text);
      const person = !text ? `entity ${id}.${profile}` : account === undefined ? `name ${text}` : account;
      return { frame, profile, faction, group, person: knowsPlayers && kind === 'unit' && player ? person : undefined };
    });
  }

  private enrol({ id, kind, firstFrame, profiles }: Entity, parts: Part[]): void {
    if (parts.length === 0) return;
    const taken = parts.find(({ person }) => person !== undefined);
    let subject: Subject;
    const identities = parts.map((part) => {
      const { frame, profile, person, nobody } = part;
      const key = !taken || part === taken ? `${id}` : `${id}.${profile}`;
      // A body is the AI's own until a player takes it. It stays theirs if they leave, until another does.
      if (person !== undefined) subject = getOrCreate(this.players, person, () => this.newSubject(key, true));
      subject ??= this.newSubject(key, false);
      const [role, ...unit] = (profiles[profile].role ?? '').split('@');
      const identity: Identity = {
        id,
        kind,
        fromFrame: firstFrame < 0 ? Infinity : Math.max(firstFrame, frame),
        profile,
        name: this.name(profiles[profile].name) || t(`mission.unnamed.${kind}`, { id }),
        player: person !== undefined && !nobody,
        faction: this.faction(part.faction),
        group: part.group ?? '',
        role: role.trim(),
        unit: unit.join('@').trim(),
        nobody,
        subject,
      };
      subject.identities.push(identity);
      return identity;
    });
    this.identitiesById.set(id, identities);
  }

  private newSubject(key: string, isPlayer: boolean): Subject {
    const subject = { key, isPlayer, identities: [] };
    this.subjects.push(subject);
    return subject;
  }
}
