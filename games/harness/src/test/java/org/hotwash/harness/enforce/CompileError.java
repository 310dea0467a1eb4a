package org.hotwash.harness.enforce;

import org.antlr.v4.runtime.ParserRuleContext;

/** Something that the game's compiler would refuse, or that would go wrong silently. */
final class CompileError extends RuntimeException {
    CompileError(ParserRuleContext where, String what) {
        super(Source.placeOf(where.getStart()) + ": " + what, null, false, false);
    }

    static void unless(boolean fine, ParserRuleContext where, String what) {
        if (!fine) {
            throw new CompileError(where, what);
        }
    }
}
