package org.hotwash.mission;

/** Something that happened, and when. */
public record Event(int frame, long ms, Detail detail) {}
