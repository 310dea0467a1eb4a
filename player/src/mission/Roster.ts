import { t } from '../messages/t';
import { type DeclaredFaction, type Entity, type Name, SIDES } from '../recording/types';
import { type Faction, factionLookup } from './factions';
import { getOrCreate } from './getOrCreate';

/** Who an entity is from some frame on: a profile, with its name and faction looked up. */
export interface Identity {
  id: number;
  kind: Entity['kind'];
  fromFrame: number;
  name: string;
  player: boolean;
  faction: Faction;
  group: string;
  /** A unit's job, or a vehicle's class. */
  role: string;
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

/** Everyone and everything in a mission. */
export class Roster {
  readonly subjects: Subject[] = [];
  /** Those that have units, in order of side. */
  readonly factions: Faction[];
  readonly faction: (key?: string) => Faction;
  private readonly identitiesById = new Map<number, Identity[]>();
  private readonly players = new Map<number | string, Subject>();
  private readonly personByName = new Map<string | undefined, number>();

  constructor(
    entities: Entity[],
    private readonly names: Name[],
    declared: DeclaredFaction[],
  ) {
    this.faction = factionLookup(declared);
    for (const { name, person } of names) if (person !== undefined) this.personByName.set(name, person);
    for (const entity of entities) this.enrol(entity);
    for (const subject of this.subjects) subject.identities.sort((a, b) => a.fromFrame - b.fromFrame);

    const units = [...this.identitiesById.values()].flat().filter((identity) => identity.kind === 'unit');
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

  /** Everyone who had an entity at some time. */
  subjectsOf(id: number): Subject[] {
    return (this.identitiesById.get(id) ?? []).map(({ subject }) => subject);
  }

  /** The id of any of a player's lives finds them. */
  subject(key: string): Subject | undefined {
    const [id, profile] = key.split('.').map(Number);
    const identities = (key && this.identitiesById.get(id)) || [];
    const firstPlayer = identities.findIndex((identity) => identity.subject.isPlayer);
    return identities[profile ?? Math.max(0, firstPlayer)]?.subject;
  }

  private enrol({ id, kind, firstFrame, profiles }: Entity): void {
    if (!profiles?.length) return;
    const takenAt = kind === 'unit' ? profiles.findIndex((profile) => profile.player) : -1;
    const keyAt = (index: number) => (index === takenAt || takenAt < 0 ? `${id}` : `${id}.${index}`);
    let subject: Subject;
    const identities = profiles.map((profile, index) => {
      // A body is the AI's own until a player takes it. It stays theirs if they leave, until another does.
      if (kind === 'unit' && profile.player) subject = this.player(profile.name, keyAt(index));
      subject ??= this.newSubject(keyAt(index), false);
      const identity: Identity = {
        id,
        kind,
        fromFrame: firstFrame < 0 ? Infinity : Math.max(firstFrame, profile.frame),
        name: this.name(profile.name) || t(`mission.unnamed.${kind}`, { id }),
        player: profile.player ?? false,
        faction: this.faction(profile.faction),
        group: profile.group ?? '',
        role: profile.role ?? '',
        subject,
      };
      subject.identities.push(identity);
      return identity;
    });
    this.identitiesById.set(id, identities);
  }

  private player(nameIndex: number | undefined, key: string): Subject {
    const name = this.name(nameIndex);
    if (!name) return this.newSubject(key, true);
    const person = this.names[nameIndex ?? -1].person ?? this.personByName.get(name) ?? name;
    return getOrCreate(this.players, person, () => this.newSubject(key, true));
  }

  private newSubject(key: string, isPlayer: boolean): Subject {
    const subject = { key, isPlayer, identities: [] };
    this.subjects.push(subject);
    return subject;
  }
}
