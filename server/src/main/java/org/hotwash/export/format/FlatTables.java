package org.hotwash.export.format;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hotwash.debrief.AgendaItem;
import org.hotwash.debrief.Debrief;
import org.hotwash.debrief.Engagement;
import org.hotwash.debrief.Figures;
import org.hotwash.debrief.GroundPoint;
import org.hotwash.debrief.Kill;
import org.jspecify.annotations.Nullable;

/** The columns of each of the debrief's lists. They are the same for every recording, so that files can be joined. */
public final class FlatTables {
    private FlatTables() {}

    public static FlatTable<Debrief.Player> people(Debrief debrief) {
        FlatTable<Debrief.Player> people = withFigures(
                        new FlatTable<>(debrief.players())
                                .with("name", Debrief.Player::name)
                                .with("side", player -> debrief.nameOf(player.force()))
                                .with("squad", Debrief.Player::squad, squad -> squadName(debrief, squad))
                                .with("role", Debrief.Player::role)
                                .with("lives", Debrief.Player::lives),
                        Debrief.Player::figures)
                .with("unit", Debrief.Player::unit);
        return withAid(people, Debrief.Player::figures);
    }

    public static FlatTable<Debrief.Squad> squads(Debrief debrief) {
        FlatTable<Debrief.Squad> squads = withFigures(
                new FlatTable<>(debrief.squads())
                        .with("name", Debrief.Squad::name)
                        .with("side", Debrief.Squad::sideName)
                        .with("players", squad -> squad.players().size())
                        .with("units", squad -> squad.entities().size())
                        .with("spread_metres", Debrief.Squad::spread),
                Debrief.Squad::figures);
        return withAid(squads, Debrief.Squad::figures);
    }

    public static FlatTable<Debrief.Force> sides(Debrief debrief) {
        FlatTable<Debrief.Force> sides = withFigures(
                new FlatTable<>(debrief.sides())
                        .with("name", Debrief.Force::name)
                        .with("side", force -> force.side().name())
                        .with("players", Debrief.Force::players)
                        .with("units", Debrief.Force::units),
                Debrief.Force::figures);
        return withAid(sides, Debrief.Force::figures);
    }

    public static FlatTable<Debrief.Weapon> weapons(Debrief debrief) {
        return withFire(new FlatTable<>(debrief.weapons()).with("name", Debrief.Weapon::name), Debrief.Weapon::figures)
                .with("civilian_kills", Debrief.Weapon::figures, Figures::civilianKills);
    }

    public static FlatTable<Kill> kills(Debrief debrief) {
        FlatTable<Kill> kills = new FlatTable<>(debrief.kills())
                .with("seconds", kill -> Math.round(kill.seconds()))
                .with("cause", kill -> kill.cause().name().toLowerCase(Locale.ROOT));
        withParty(kills, "victim", Kill::victim, Kill::at, debrief);
        withParty(kills, "attacker", Kill::attacker, Kill::from, debrief);
        return kills.with("weapon", Kill::weapon)
                .with("range_metres", Kill::range)
                .with(
                        "engagement",
                        Kill::engagement,
                        index -> debrief.engagements().get(index).id())
                .with(
                        "notes",
                        kill -> joined(
                                kill.notes().stream().map(note -> note.name().toLowerCase(Locale.ROOT))));
    }

    public static FlatTable<Engagement> engagements(Debrief debrief) {
        Map<String, AgendaItem> agenda = new HashMap<>();
        debrief.agenda().forEach(item -> agenda.put(item.id(), item));
        return new FlatTable<>(debrief.engagements())
                .with("engagement", Engagement::id)
                .with("title", engagement -> agenda.get(engagement.id()), AgendaItem::title)
                .with("rank", engagement -> agenda.get(engagement.id()), AgendaItem::rank)
                .with("start_seconds", engagement -> Math.round(engagement.startSeconds()))
                .with("end_seconds", engagement -> Math.round(engagement.endSeconds()))
                .with("place", engagement -> engagement.place().name().toString())
                .with("grid", engagement -> engagement.place().grid())
                .with("east", engagement -> engagement.place().east())
                .with("north", engagement -> engagement.place().north())
                .with(
                        "sides",
                        engagement -> joined(engagement.sides().stream().map(part -> debrief.nameOf(part.force()))))
                .with(
                        "squads",
                        engagement -> joined(engagement.sides().stream()
                                .flatMap(part -> part.squads().stream())
                                .map(squad -> squadName(debrief, squad))))
                .with("fired_first", Engagement::firstFire, opening -> debrief.nameOf(opening.force()))
                .with("deaths", engagement -> total(engagement, Engagement.Part::deaths))
                .with("vehicles_lost", engagement -> total(engagement, Engagement.Part::vehiclesLost))
                .with("shots", engagement -> total(engagement, Engagement.Part::shots))
                .with("hits", engagement -> total(engagement, Engagement.Part::hits))
                .with("shortest_metres", Engagement::ranges, Engagement.Ranges::shortest)
                .with("median_metres", Engagement::ranges, Engagement.Ranges::median)
                .with("longest_metres", Engagement::ranges, Engagement.Ranges::longest);
    }

    private static <T> FlatTable<T> withFire(FlatTable<T> listing, Function<T, @Nullable Figures> figures) {
        return listing.with("kills", figures, Figures::kills)
                .with("team_kills", figures, Figures::teamKills)
                .with("vehicle_kills", figures, Figures::vehicleKills)
                .with("shots", figures, Figures::shots)
                .with("hits", figures, Figures::hits)
                .with("longest_kill_metres", figures, Figures::longestKill);
    }

    private static <T> FlatTable<T> withFigures(FlatTable<T> listing, Function<T, @Nullable Figures> figures) {
        return withFire(listing, figures)
                .with("deaths", figures, Figures::deaths)
                .with("vehicles_lost", figures, Figures::vehiclesLost)
                .with("metres_on_foot", figures, Figures::metresOnFoot)
                .with("metres_mounted", figures, Figures::metresMounted)
                .with("seconds_alive", figures, Figures::secondsAlive)
                .with("downs", figures, Figures::downs)
                .with("seconds_down", figures, Figures::secondsDown)
                .with("seconds_to_aid", figures, Figures::secondsToAid)
                .with("civilian_kills", figures, Figures::civilianKills);
    }

    private static <T> FlatTable<T> withAid(FlatTable<T> listing, Function<T, @Nullable Figures> figures) {
        return listing.with("treatments", figures, Figures::treatments)
                .with("patients", figures, Figures::patients)
                .with("treatments_received", figures, Figures::treatmentsReceived);
    }

    private static void withParty(
            FlatTable<Kill> kills,
            String name,
            Function<Kill, Kill.@Nullable Party> party,
            Function<Kill, @Nullable GroundPoint> spot,
            Debrief debrief) {
        kills.with(name, party, Kill.Party::name)
                .with(name + "_kind", party, who -> who.vehicle() ? "vehicle" : "unit")
                .with(name + "_side", party, who -> who.force() == null ? null : debrief.nameOf(who.force()))
                .with(name + "_squad", party, who -> who.squad() == null ? null : squadName(debrief, who.squad()))
                .with(name + "_east", spot, GroundPoint::east)
                .with(name + "_north", spot, GroundPoint::north);
    }

    private static String squadName(Debrief debrief, int squad) {
        return debrief.squads().get(squad).name();
    }

    private static String joined(Stream<String> names) {
        return names.collect(Collectors.joining(", "));
    }

    private static @Nullable Integer total(Engagement engagement, Function<Engagement.Part, @Nullable Integer> figure) {
        return engagement.sides().stream()
                .map(figure)
                .filter(Objects::nonNull)
                .reduce(Integer::sum)
                .orElse(null);
    }
}
