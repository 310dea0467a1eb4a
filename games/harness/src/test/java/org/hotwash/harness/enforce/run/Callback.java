package org.hotwash.harness.enforce.run;

/** A method named without calling it. It does not keep its object alive. */
public record Callback(Instance target, String method) {}
