package org.hotwash.harness.enforce;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.Token;
import org.hotwash.harness.enforce.syntax.EnforceLexer;

/** Names the habits of Java and C# that Enforce Script does not share, which a parser's message would obscure. */
final class ForeignSyntax {
    private static final Set<String> ABSENT = Set.of(
            "?", "do", "try", "catch", "finally", "throw", "goto", "interface", "public", "long", "double", "char");

    private ForeignSyntax() {}

    static List<String> in(Source source) {
        List<String> faults = new ArrayList<>();
        String previous = "";
        for (Token token : source.tokens()) {
            String text = token.getText();
            String place = Source.placeOf(token) + ": ";
            if (ABSENT.contains(text)) {
                faults.add(place + "the language has no '" + text + "'");
            } else if (text.equals(">") && (previous.equals("=") || previous.equals("-"))) {
                faults.add(place + "the language has no lambdas; pass a method's name");
            } else if (token.getType() == EnforceLexer.Text
                    && text.replaceAll("\\\\[nrt\\\\\"]", "").contains("\\")) {
                faults.add(place + "the only escapes are \\n, \\r, \\t, \\\\ and \\\"");
            }
            previous = text;
        }
        return faults;
    }
}
