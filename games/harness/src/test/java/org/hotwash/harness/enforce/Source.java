package org.hotwash.harness.enforce;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.antlr.v4.runtime.BaseErrorListener;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Recognizer;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.hotwash.harness.enforce.syntax.EnforceLexer;
import org.hotwash.harness.enforce.syntax.EnforceParser;
import org.hotwash.harness.enforce.syntax.EnforceParser.FileContext;

/** A parsed script file. With syntax errors, the tree holds what could be made out. */
public record Source(String path, FileContext tree, List<Token> tokens, List<String> syntaxErrors) {
    private static final Pattern DIRECTIVE = Pattern.compile("\\s*#(ifdef|ifndef|else|endif|define)\\b\\s*(\\w*).*");

    public static Source parse(String path, String text) {
        List<String> errors = new ArrayList<>();
        EnforceParser parser = parser(path, withoutDirectives(text));
        parser.addErrorListener(new BaseErrorListener() {
            @Override
            public void syntaxError(
                    Recognizer<?, ?> from, Object token, int line, int column, String what, RecognitionException e) {
                errors.add(path + ":" + line + ": syntax error: " + what);
            }
        });
        // The fast mode is right whenever it succeeds.
        parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
        FileContext tree = parser.file();
        if (!errors.isEmpty()) {
            errors.clear();
            parser.reset();
            parser.getInterpreter().setPredictionMode(PredictionMode.LL);
            tree = parser.file();
        }
        return new Source(path, tree, ((CommonTokenStream) parser.getTokenStream()).getTokens(), errors);
    }

    public static Source read(Path root, Path file) throws IOException {
        return parse(root.relativize(file).toString().replace('\\', '/'), new String(Files.readAllBytes(file), UTF_8));
    }

    public static List<Path> filesUnder(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(file -> file.toString().endsWith(".c")).sorted().toList();
        }
    }

    static EnforceParser parser(String path, String text) {
        EnforceParser parser =
                new EnforceParser(new CommonTokenStream(new EnforceLexer(CharStreams.fromString(text, path))));
        parser.removeErrorListeners();
        return parser;
    }

    /** Blanks what a release build leaves out, keeping the lines' numbers. */
    private static String withoutDirectives(String text) {
        Set<String> defined = new HashSet<>();
        Deque<Boolean> conditions = new ArrayDeque<>();
        StringBuilder kept = new StringBuilder();
        for (String line : text.lines().toList()) {
            Matcher directive = DIRECTIVE.matcher(line);
            boolean active = !conditions.contains(false);
            if (directive.matches()) {
                switch (directive.group(1)) {
                    case "ifdef" -> conditions.push(defined.contains(directive.group(2)));
                    case "ifndef" -> conditions.push(!defined.contains(directive.group(2)));
                    case "else" -> conditions.push(Boolean.FALSE.equals(conditions.poll()));
                    case "endif" -> conditions.poll();
                    default -> defined.add(active ? directive.group(2) : "");
                }
            } else if (active) {
                kept.append(line);
            }
            kept.append('\n');
        }
        return kept.toString();
    }

    public static String placeOf(Token token) {
        return token.getTokenSource().getSourceName() + ":" + token.getLine();
    }
}
