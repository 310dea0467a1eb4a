package org.hotwash.mission;

import java.util.List;

/** Every entity that is present in one frame, in order of id. */
public record Snapshot(int frame, long ms, List<Sample> samples) {}
