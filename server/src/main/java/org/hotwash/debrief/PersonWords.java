package org.hotwash.debrief;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.hotwash.debrief.PersonStory.Fate;
import org.hotwash.debrief.PersonStory.Kind;
import org.hotwash.debrief.PersonStory.Moment;
import org.hotwash.messages.Message;
import org.hotwash.mission.verdict.Cause;
import org.jspecify.annotations.Nullable;

/** The sentences of a player's story. Names and counts come from the debrief's rows, so what those hide stays hidden. */
record PersonWords(Debrief debrief, List<Casualty> casualties, Gazetteer gazetteer) {
    /** A jump says more than the flight to it. Otherwise the longer move does. */
    static final Comparator<Leg> MOST_TELLING = Comparator.comparing((Leg leg) -> leg.mode() == Trail.Mode.PARACHUTE)
            .thenComparingDouble(Leg::metres);

    private static final int MOVES_TOLD = 2;
    private static final int LOSSES_TOLD = 3;
    private static final int SHORTEST_DISTANCE = 100;

    /** A way that is this much longer than the straight line has no one direction. */
    private static final double ROUNDABOUT = 1.6;

    /** From nearer than this, in metres, positions are too coarse to give a direction. */
    private static final double POINT_BLANK = 10;

    /** A death this long after its blow is told as a death from wounds. */
    private static final double LINGERING_SECONDS = 10;

    private static final Message NOTHING = Phrases.text("");

    Message headline(Debrief.Player row, List<Lifetime> lives) {
        Figures figures = row.figures();
        int deaths = figures.moments().deaths().size();
        Message fate;
        if (lives.isEmpty()) {
            fate = Message.of("story.person.fate.unknown");
        } else if (lives.size() > 1) {
            fate = Message.of("story.person.fate.deaths", "deaths", deaths);
        } else if (deaths == 1) {
            Kill death = debrief.kills().get(figures.moments().deaths().get(0));
            fate = Message.of("story.person.fate.died", "how", deathOf(death)).with("time", timeOf(death.seconds()));
        } else if (lives.get(0).fate() == Fate.SURVIVED) {
            fate = Message.of("story.person.fate.survived");
        } else {
            fate = Message.of(
                    "story.person.fate.left", "time", timeOf(lives.get(0).end()));
        }
        return Message.of("story.person.headline", "name", row.name())
                .with("kills", requireNonNullElse(figures.kills(), 0))
                .with("fate", fate);
    }

    Message summary(Debrief.Player row, List<Lifetime> lives, List<Moment> moments, List<Leg> moves) {
        List<Message> sentences = new ArrayList<>();
        journey(row.figures(), lives, moves).ifPresent(sentences::add);
        Figures.Moments own = row.figures().moments();
        if (own.longestKill() != null) {
            sentences.add(
                    Message.of("story.person.longest", "kills", own.kills().size())
                            .with("victim", victimOf(debrief.kills().get(own.longestKill()))));
        }
        clauses(Stream.of(
                        count("story.person.did.vehicles", own.vehicleKills().size()),
                        count("story.person.did.teamKills", own.teamKills().size()),
                        count("story.person.did.civilians", own.civilianKills().size()),
                        count("story.person.did.patients", own.patients().size())))
                .ifPresent(sentences::add);
        clauses(Stream.of(
                        count(
                                "story.person.did.wounds",
                                ofKind(moments, Kind.WOUND).size()),
                        count("story.person.did.downs", own.downs().size()),
                        count(
                                "story.person.did.treated",
                                own.treatmentsReceived().size())))
                .ifPresent(sentences::add);
        if (lives.size() == 1) {
            sentences.add(ending(lives.get(0)));
        } else if (lives.size() > 1) {
            sentences.add(Message.of(
                    "story.person.longestLife",
                    "duration",
                    Phrases.duration(lives.stream()
                            .mapToDouble(life -> life.end() - life.start())
                            .max()
                            .orElseThrow())));
        }
        return Phrases.paragraph(sentences);
    }

    /** One life is told by its chief moves. Several are only added up. */
    private Optional<Message> journey(Figures figures, List<Lifetime> lives, List<Leg> moves) {
        if (lives.size() == 1 && !moves.isEmpty()) {
            Set<Trail.Mode> modes = EnumSet.noneOf(Trail.Mode.class);
            return clauses(moves.stream()
                    .sorted(MOST_TELLING.reversed())
                    .filter(leg -> modes.add(leg.mode()))
                    .limit(MOVES_TOLD)
                    .sorted(Comparator.comparingDouble(Leg::start))
                    .map(this::went));
        }
        List<Message> ways = new ArrayList<>();
        distance("story.person.covered.foot", figures.metresOnFoot()).ifPresent(ways::add);
        distance("story.person.covered.mounted", figures.metresMounted()).ifPresent(ways::add);
        return ways.isEmpty()
                ? Optional.empty()
                : Optional.of(Message.of("story.person.covered", "ways", Phrases.list(ways)));
    }

    private static Optional<Message> distance(String id, @Nullable Integer metres) {
        return Optional.ofNullable(metres)
                .filter(known -> known >= SHORTEST_DISTANCE)
                .map(known -> Message.of(id, "length", Phrases.length(known)));
    }

    Message move(Leg leg) {
        return Message.of("story.person.they", "clauses", went(leg));
    }

    private Message went(Leg leg) {
        TrackedEntity vehicle = leg.vehicle();
        double travelled = Curves.lengthOf(leg.points());
        return Message.of("story.person.went", "how", howOf(leg))
                .with("length", Phrases.length(travelled))
                .with("direct", String.valueOf(travelled <= ROUNDABOUT * leg.metres()))
                .with("way", Phrases.way(leg.from(), leg.to()))
                .with(
                        "vehicle",
                        vehicle == null ? NOTHING : meansOf(vehicle.declared().name(), null))
                .with("place", gazetteer.placeOf(leg.to()).phrase());
    }

    static String howOf(Leg leg) {
        return leg.mode().name().toLowerCase(Locale.ROOT);
    }

    Message ending(Lifetime life) {
        GroundPoint at = life.endedAt();
        Casualty death = life.death();
        if (at == null) {
            return NOTHING;
        }
        Message place = gazetteer.placeOf(at).phrase();
        if (death == null) {
            return Message.of("story.person.lastSeen", "survived", String.valueOf(life.fate() == Fate.SURVIVED))
                    .with("place", place);
        }
        boolean jumping = death.mode == Trail.Mode.PARACHUTE;
        List<Message> sentences = new ArrayList<>();
        sentences.add(Message.of("story.person.fell", "place", place)
                .with("how", jumping ? "parachute" : death.aboard == null ? "foot" : "aboard")
                .with(
                        "vehicle",
                        death.aboard == null ? "" : death.aboard.declared().name()));
        double lingered = death.seconds - death.struckSeconds;
        GroundPoint struck = lingered > 0 ? requireNonNullElse(life.at(death.struckSeconds), at) : at;
        if (death.from != null && death.attacker != null && death.range != null && death.cause != Cause.MISHAP) {
            sentences.add(Message.of("story.person.blow", "range", metresOf(death.range))
                    .with("aimed", String.valueOf(struck.distanceTo(death.from) >= POINT_BLANK))
                    .with("way", Phrases.way(struck, death.from))
                    .with("lingered", String.valueOf(lingered >= LINGERING_SECONDS))
                    .with("duration", Phrases.duration(lingered)));
        }
        return Phrases.paragraph(sentences);
    }

    /** @param alive how many lived at the end; null if that is unknown */
    Message squadFate(Debrief.Squad squad, @Nullable Integer alive) {
        List<Integer> deaths = squad.figures().moments().deaths();
        Message lost = Message.of("story.person.squad", "squad", squad.name())
                .with("deaths", deaths.size())
                .with("alive", alive == null ? "" : Message.of("story.person.squad.alive", "alive", alive));
        Casualty last = deaths.isEmpty() ? null : casualties.get(deaths.get(deaths.size() - 1));
        if (last == null || last.at == null || !Objects.equals(alive, 0) || !last.lastOfSquad) {
            return lost;
        }
        return Phrases.paragraph(List.of(
                lost,
                Message.of("story.person.squad.last", "name", last.victim.profile.name())
                        .with("time", timeOf(last.seconds))
                        .with("place", gazetteer.placeOf(last.at).phrase())));
    }

    /** Of a highlight, after its chief moment. */
    Message title(Debrief.Player row, List<Moment> run, Moment chief) {
        List<Integer> enemies = row.figures().moments().kills();
        long kills = ofKind(run, Kind.KILL).stream()
                .filter(moment -> enemies.contains(moment.index()))
                .count();
        Message title;
        if (chief.kind() == Kind.DEATH) {
            title = Message.of("story.person.title.death", "kills", kills);
        } else if (kills > 1) {
            title = Message.of("story.person.title.kills", "kills", kills);
        } else if (chief.kind() == Kind.KILL) {
            Kill.Party victim = killOf(chief).victim();
            title = Message.of("story.person.title.kill", "victim", nameOf(victim))
                    .with("vehicle", String.valueOf(victim.vehicle()));
        } else {
            title = Message.of(
                    "story.person.title.hurt",
                    "kind",
                    isAidToAnother(row, chief) ? "aid" : chief.kind().name().toLowerCase(Locale.ROOT));
        }
        return title.with("name", row.name());
    }

    /** What happened in a highlight. */
    Message account(Debrief.Player row, List<Moment> run) {
        List<Message> deeds = new ArrayList<>();
        List<Moment> kills = ofKind(run, Kind.KILL);
        Stream<Kill> told = kills.stream().limit(LOSSES_TOLD).map(this::killOf);
        for (List<Kill> alike : Battle.groupsOf(
                        told, kill -> List.of(kill.victim().vehicle(), kill.cause()))
                .values()) {
            deeds.add(Message.of(
                            "story.person.did.kill",
                            "victims",
                            Phrases.list(alike.stream().map(this::victimOf).toList()))
                    .with("vehicle", String.valueOf(alike.get(0).victim().vehicle()))
                    .with("cause", causeOf(alike.get(0))));
        }
        deeds.add(count("story.person.did.more", kills.size() - LOSSES_TOLD));
        List<Message> patients = run.stream()
                .filter(moment -> isAidToAnother(row, moment))
                .map(moment -> nameOf(aidOf(moment).patient()))
                .distinct()
                .toList();
        if (!patients.isEmpty()) {
            deeds.add(Message.of("story.person.did.aid", "patients", Phrases.list(patients)));
        }
        deeds.add(count("story.person.did.wounds", ofKind(run, Kind.WOUND).size()));
        deeds.add(count("story.person.did.downs", ofKind(run, Kind.DOWN).size()));
        List<Integer> received = row.figures().moments().treatmentsReceived();
        List<Moment> tended = ofKind(run, Kind.TREATMENT).stream()
                .filter(moment -> !isAidToAnother(row, moment))
                .toList();
        long byOthers = tended.stream()
                .filter(moment -> received.contains(moment.index()))
                .count();
        deeds.add(count("story.person.did.treated", byOthers));
        deeds.add(count("story.person.did.selfAid", tended.size() - byOthers));
        List<Message> sentences = new ArrayList<>();
        clauses(deeds.stream()).ifPresent(sentences::add);
        for (Moment death : ofKind(run, Kind.DEATH)) {
            sentences.add(Message.of("story.person.died", "name", row.name()).with("how", deathOf(killOf(death))));
        }
        return Phrases.paragraph(sentences);
    }

    boolean isAidToAnother(Debrief.Player row, Moment moment) {
        return moment.kind() == Kind.TREATMENT
                && row.figures().moments().treatments().contains(moment.index());
    }

    private Message victimOf(Kill kill) {
        return Message.of("story.person.victim", "victim", nameOf(kill.victim()))
                .with("means", meansOf(kill.weapon(), kill.range()));
    }

    private Message deathOf(Kill death) {
        return Message.of("story.person.death", "cause", causeOf(death))
                .with(
                        "attacker",
                        death.attacker() == null ? Message.of("story.person.somebody") : nameOf(death.attacker()))
                .with("means", meansOf(death.weapon(), death.range()));
    }

    private static String causeOf(Kill kill) {
        return kill.cause().name().toLowerCase(Locale.ROOT);
    }

    /** An attacker whose name is hidden goes by their side. */
    private Message nameOf(Kill.Party party) {
        if (party.name() != null && !party.name().isBlank()) {
            return Phrases.text(party.name());
        }
        return party.force() == null
                ? Message.of("story.person.somebody")
                : Phrases.text(debrief.nameOf(party.force()));
    }

    /** {@code (PKMN, 457 m)}, as far as it is known. */
    private static Message meansOf(@Nullable String weapon, @Nullable Integer range) {
        List<Message> means = new ArrayList<>();
        if (weapon != null && !weapon.isBlank()) {
            means.add(Phrases.text(weapon));
        }
        if (range != null) {
            means.add(metresOf(range));
        }
        return means.isEmpty() ? NOTHING : Message.of("story.means", "means", Phrases.join("story.comma", means));
    }

    /** To the metre, as the list of their kills has it. */
    private static Message metresOf(int range) {
        return range < 2_000 ? Message.of("unit.metres", "metres", String.valueOf(range)) : Phrases.length(range);
    }

    /** As the replay's clock shows it. */
    private static Message timeOf(double seconds) {
        long whole = (long) seconds;
        return Message.of("story.person.time", "hours", whole / 3_600)
                .with("minutes", whole / 60 % 60)
                .with("seconds", whole % 60);
    }

    private static Message count(String id, long count) {
        return count > 0 ? Message.of(id, "count", count) : NOTHING;
    }

    /** {@code They did this, this and this.} */
    private static Optional<Message> clauses(Stream<Message> deeds) {
        List<Message> told = deeds.filter(deed -> !deed.equals(NOTHING)).toList();
        return told.isEmpty()
                ? Optional.empty()
                : Optional.of(Message.of("story.person.they", "clauses", Phrases.list(told)));
    }

    private static List<Moment> ofKind(List<Moment> moments, Kind kind) {
        return moments.stream().filter(moment -> moment.kind() == kind).toList();
    }

    private Kill killOf(Moment moment) {
        return debrief.kills().get(requireNonNull(moment.index()));
    }

    private Treatment aidOf(Moment moment) {
        return debrief.treatments().get(requireNonNull(moment.index()));
    }
}
