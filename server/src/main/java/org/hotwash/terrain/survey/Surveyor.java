package org.hotwash.terrain.survey;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.json.JsonValues;
import org.hotwash.mission.Slugs;
import org.hotwash.terrain.Fingerprint;
import org.hotwash.terrain.Terrains;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Leads games through the survey of each terrain that has none. Thread-safe. */
public final class Surveyor {
    public static final int PIECE_BYTES = 2 << 20;
    public static final int MOST_TERRAINS = 500;
    public static final int MOST_UNFINISHED = 50;

    private static final Logger LOG = LoggerFactory.getLogger(Surveyor.class);
    private static final int LONGEST_GAME = 40;

    private final Terrains terrains;
    private final Path folder;
    private final boolean enabled;
    private final Map<String, Survey> unfinished = new HashMap<>();

    public Surveyor(Terrains terrains, Path mapsFolder, boolean enabled) {
        this.terrains = terrains;
        this.enabled = enabled;
        folder = mapsFolder.resolve("surveys");
    }

    /** Takes the request's piece, if it has one, and gives the next. Once it gives none, the terrain is stored. */
    public synchronized Optional<PieceRequest> take(JsonNode request) throws IOException, BadSurveyException {
        Fingerprint fingerprint = Fingerprint.read(request)
                .filter(read -> !read.game().isEmpty() && read.game().length() <= LONGEST_GAME)
                .orElseThrow(
                        () -> new BadSurveyException("a survey needs a game, and a terrain with bounds and probes"));
        String id = fingerprint.id();
        if (!enabled || terrains.find(id).isPresent()) {
            return Optional.empty();
        } else if (terrains.surveys().size() >= MOST_TERRAINS) {
            throw new BadSurveyException("the number of surveyed terrains is at the limit of " + MOST_TERRAINS);
        }
        String world = Slugs.ofWorld(JsonValues.text(request.path("worldName")));
        Survey survey = open(fingerprint, world);
        if (request.has("piece")) {
            survey.keep(request.get("piece"));
        }
        Optional<PieceAssembler> whole = survey.missing() == 0 ? survey.gather() : Optional.empty();
        if (whole.isEmpty()) {
            return Optional.of(survey.nextRequest());
        }
        terrains.save(whole.get().finish(fingerprint, world, Instant.now().truncatedTo(ChronoUnit.MILLIS)));
        forget(folder.resolve(id));
        LOG.info("The survey of {} is finished, and its recordings have a map", world);
        return Optional.empty();
    }

    private Survey open(Fingerprint fingerprint, String world) throws IOException {
        Survey survey = unfinished.get(fingerprint.id());
        if (survey == null) {
            Path pieces = folder.resolve(fingerprint.id());
            survey = new Survey(pieces, fingerprint.bounds());
            unfinished.put(fingerprint.id(), survey);
            LOG.info("Surveying {}, with {} pieces to go", world, survey.missing());
            List<Path> all = DurableFiles.list(folder, "*");
            if (all.size() > MOST_UNFINISHED) {
                all.remove(pieces);
                forget(Collections.min(
                        all, Comparator.comparingLong(other -> other.toFile().lastModified())));
            }
        }
        return survey;
    }

    private void forget(Path pieces) throws IOException {
        unfinished.remove(pieces.getFileName().toString());
        DurableFiles.deleteTree(pieces);
    }
}
