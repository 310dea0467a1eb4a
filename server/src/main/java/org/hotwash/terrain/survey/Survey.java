package org.hotwash.terrain.survey;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Optional;
import org.hotwash.io.json.Json;
import org.hotwash.io.json.JsonValues;
import org.hotwash.terrain.Bounds;

/** One unfinished survey: a folder with a file for each piece so far. Not thread-safe. */
final class Survey {
    private final Path folder;
    private final SurveyPlan plan;
    private final BitSet arrived = new BitSet();
    private int next;

    Survey(Path folder, Bounds bounds) throws IOException {
        this.folder = Files.createDirectories(folder);
        plan = new SurveyPlan(bounds);
        for (PieceRequest asked : plan.requests()) {
            arrived.set(asked.number(), Files.exists(fileOf(asked)));
        }
    }

    private Path fileOf(PieceRequest asked) {
        return folder.resolve(asked.number() + ".json");
    }

    int missing() {
        return plan.requests().size() - arrived.cardinality();
    }

    /** It is not synced: a piece that a power cut damages is found at the end, and asked for again. */
    void keep(JsonNode piece) throws IOException, BadSurveyException {
        int number = JsonValues.index(piece.path("number"));
        if (number < 0 || number >= plan.requests().size()) {
            throw new BadSurveyException("the piece's number is not one that was asked for");
        }
        PieceRequest asked = plan.requests().get(number);
        String fault = PieceAssembler.faultOf(asked, piece);
        if (!fault.isEmpty()) {
            throw new BadSurveyException(fault);
        }
        Files.createDirectories(folder);
        Files.write(fileOf(asked), Json.bytes(piece));
        arrived.set(number);
    }

    /** Callers get different pieces in turn, so that two servers share the work. */
    PieceRequest nextRequest() {
        int number = arrived.nextClearBit(next);
        if (number >= plan.requests().size()) {
            number = arrived.nextClearBit(0);
        }
        next = number + 1;
        return plan.requests().get(number);
    }

    /** Empty if some pieces turn out to be damaged, which are then missing again. */
    Optional<PieceAssembler> gather() throws IOException {
        PieceAssembler pieces = new PieceAssembler(plan);
        for (PieceRequest asked : plan.requests()) {
            JsonNode piece = read(asked);
            if (piece.isObject() && PieceAssembler.faultOf(asked, piece).isEmpty()) {
                pieces.add(asked, piece);
            } else {
                arrived.clear(asked.number());
            }
        }
        return missing() == 0 ? Optional.of(pieces) : Optional.empty();
    }

    private JsonNode read(PieceRequest asked) throws IOException {
        try {
            return Json.MAPPER.readTree(Files.readAllBytes(fileOf(asked)));
        } catch (JsonProcessingException | CharConversionException | NoSuchFileException damaged) {
            return Json.MAPPER.missingNode();
        }
    }
}
