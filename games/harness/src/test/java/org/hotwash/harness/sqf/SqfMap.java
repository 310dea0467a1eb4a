package org.hotwash.harness.sqf;

import java.util.HashMap;

/** A hash map. As in the game, its keys mind letter case and come in no useful order. */
public final class SqfMap extends HashMap<Object, Object> {}
