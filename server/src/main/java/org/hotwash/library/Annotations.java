package org.hotwash.library;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.hotwash.io.json.Escapes;
import org.hotwash.mission.Corrections;
import org.hotwash.mission.Detail;
import org.hotwash.mission.MissionInfo;
import org.hotwash.recording.Manifest;
import org.jspecify.annotations.Nullable;

/**
 * What people have added to a recording. It lies beside the package, so that the catalog can be rebuilt. Null leaves a
 * value as the package or the settings have it.
 */
public final class Annotations {
    public @Nullable String title;
    public @Nullable String tag;
    public @Nullable Instant startedAt;

    /** Whether that time is only a day. The first release did not say. */
    private @JsonProperty @Nullable Boolean dateOnly;

    public @Nullable Boolean hidden;
    public @Nullable Boolean pinned;
    public @Nullable Instant trashedAt;

    /** Whether it was under the minimum duration, which hides it unless an admin says otherwise. */
    public boolean tooShort;

    public @Nullable Boolean liveOpen;
    public @Nullable Integer liveDelaySeconds;
    public @Nullable Boolean hideKills;

    /** Its id in OCAP2's list, which scripts expect to be a rising number. 0 until it is given one. */
    public long number;

    /** The file names under which OCAP2's links know it. */
    public List<String> ocapNames = new ArrayList<>();

    /** The units whose markers an OCAP2 admin had hidden. They are left out of the package, whenever it is imported. */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    public Set<Integer> hiddenMarkerAuthors = new TreeSet<>();

    /** Whether it counts in the players' history, whatever its tag. */
    public @Nullable Boolean inHistory;

    public @Nullable List<Detail.Relation> relations;
    public @Nullable Map<String, String> sideNames;

    /** A faction's key, or empty if nobody won. */
    @JsonSetter(nulls = Nulls.SET)
    public @Nullable String winner;

    private @JsonProperty Corrections.@Nullable Trim trim;

    /** Whether an admin has removed the trim, so that importing it again does not bring that back. */
    @JsonInclude(JsonInclude.Include.NON_DEFAULT)
    private @JsonProperty boolean untrimmed;

    /** The trim, as earlier releases stored it. */
    private @JsonProperty @Nullable Focus focus;

    /** Keys that a later release wrote, which must outlive an edit by this one. */
    @JsonAnyGetter
    @JsonAnySetter
    @SuppressWarnings("UnusedVariable") // Jackson reads it.
    private final Map<String, Object> others = new LinkedHashMap<>();

    public boolean hides() {
        return requireNonNullElse(hidden, tooShort);
    }

    public boolean pins() {
        return requireNonNullElse(pinned, false);
    }

    public boolean hidesKills(boolean siteDefault) {
        return requireNonNullElse(hideKills, siteDefault);
    }

    public boolean trashed() {
        return trashedAt != null;
    }

    /** Whether only admins may know of it. */
    @JsonIgnore
    public boolean isWithdrawn() {
        return hides() || trashed();
    }

    void trash() {
        trashedAt = trashedAt == null ? Instant.now() : trashedAt;
    }

    public void restore() {
        trashedAt = null;
    }

    /** Takes a title and a tag from another system, unless they are blank or were set before. */
    public void suggest(String otherTitle, String otherTag) {
        title = title == null && !otherTitle.isBlank() ? otherTitle : title;
        tag = tag == null && !otherTag.isBlank() ? otherTag : tag;
    }

    /** What an admin said of the part before holds for this one too, unless they have said otherwise of it. */
    public Annotations inherit(Annotations previous) {
        title = title == null ? previous.title : title;
        tag = tag == null ? previous.tag : tag;
        if (hidden == null) {
            // The rest of a deleted mission is only hidden, since the trash is emptied without asking.
            hidden = previous.trashed() ? Boolean.TRUE : previous.hidden;
        }
        pinned = pinned == null ? previous.pinned : pinned;
        liveOpen = liveOpen == null ? previous.liveOpen : liveOpen;
        liveDelaySeconds = liveDelaySeconds == null ? previous.liveDelaySeconds : liveDelaySeconds;
        hideKills = hideKills == null ? previous.hideKills : hideKills;
        inHistory = inHistory == null ? previous.inHistory : inHistory;
        relations = relations == null ? previous.relations : relations;
        sideNames = sideNames == null ? previous.sideNames : sideNames;
        return this;
    }

    /** Null gives back the recorded start. */
    public void setStart(@Nullable Instant start, boolean isOnlyDay) {
        startedAt = start;
        dateOnly = start == null ? null : isOnlyDay;
    }

    public void setTrim(Corrections.@Nullable Trim given) {
        trim = given;
        untrimmed = given == null;
        focus = null;
    }

    /** Takes another system's trim, unless an admin has chosen here. */
    public void suggest(Corrections.@Nullable Trim other) {
        if (trim == null && focus == null && !untrimmed) {
            trim = other;
        }
    }

    /** Takes what the library that a package came from had said of it, unless an admin has chosen here. */
    void adopt(Manifest manifest) {
        suggestHidingKills(manifest.hideKills());
        suggest(requireNonNullElse(manifest.corrections(), Corrections.NONE));
    }

    private void suggest(Corrections other) {
        suggest(other.trim());
        relations = relations == null && !other.relations().isEmpty() ? other.relations() : relations;
        sideNames = sideNames == null && !other.sideNames().isEmpty() ? other.sideNames() : sideNames;
        winner = winner == null ? other.winner() : winner;
    }

    public Corrections corrections(MissionInfo mission) {
        return new Corrections(
                focus == null ? trim : focus.toTrim(mission),
                requireNonNullElse(relations, List.of()),
                requireNonNullElse(sideNames, Map.of()),
                winner);
    }

    /** Takes another system's choice to hide kill counts, unless an admin has chosen here. */
    void suggestHidingKills(boolean hides) {
        if (hides && hideKills == null) {
            hideKills = true;
        }
    }

    /** Hides what another library hid of the same recording. */
    void keepHiding(Annotations other) {
        if (other.hides() && hidden == null) {
            hidden = true;
        }
        if (other.trashed()) {
            trash();
        }
        suggestHidingKills(other.hidesKills(false));
        inHistory = inHistory == null ? other.inHistory : inHistory;
    }

    /** Makes it the latest of the names under which OCAP2's links know the recording. */
    public void addOcapName(String name) {
        if (!OcapNames.base(name).isEmpty()) {
            removeOcapName(name);
            ocapNames.add(OcapNames.base(name));
        }
    }

    void removeOcapName(String name) {
        ocapNames.removeIf(
                other -> List.of(OcapNames.alias(name), OcapNames.hashed(name)).contains(OcapNames.alias(other)));
    }

    public MissionInfo applyTo(MissionInfo mission) {
        // OCAP2's forms and database have the same escapes as its files.
        boolean isFromOcap = !ocapNames.isEmpty();
        MissionInfo edited = mission.retitled(
                title == null ? mission.title() : isFromOcap ? Escapes.undo(title) : title,
                requireNonNullElse(tag, mission.tag()),
                requireNonNullElse(startedAt, mission.startedAt()));
        if (startedAt == null) {
            return edited;
        }
        // The first release gave a day from OCAP2's database as its noon.
        return edited.withDateOnly(
                requireNonNullElse(dateOnly, isFromOcap && startedAt.toString().endsWith("T12:00:00Z")));
    }
}
