package org.hotwash.harness.enforce.run;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.regex.Pattern;

/** The language's own methods on strings, numbers and vectors, which need no world. */
public final class StandardLibrary {
    /** Format, Substring and Trim cut their result to this many bytes. */
    private static final int LONGEST_RESULT = 8191;

    private StandardLibrary() {}

    static void install(EnforceInterpreter machine) {
        installStrings(machine);
        installNumbers(machine);
        ScriptArray.install(machine);
        ScriptMap.install(machine);
    }

    private static void installStrings(EnforceInterpreter machine) {
        onString(machine, "Length", (self, call) -> self.length());
        onString(machine, "IsEmpty", (self, call) -> self.isEmpty());
        onString(machine, "Contains", (self, call) -> self.contains(call.string(0)));
        onString(machine, "StartsWith", (self, call) -> self.startsWith(call.string(0)));
        onString(machine, "EndsWith", (self, call) -> self.endsWith(call.string(0)));
        onString(machine, "IndexOf", (self, call) -> self.indexOf(call.string(0)));
        onString(machine, "LastIndexOf", (self, call) -> self.lastIndexOf(call.string(0)));
        onString(machine, "IndexOfFrom", (self, call) -> self.indexOf(call.string(1), call.whole(0)));
        onString(machine, "Trim", (self, call) -> capped(self.trim()));
        onString(machine, "ToInt", (self, call) -> self.matches("-?\\d{1,9}") ? Integer.parseInt(self) : 0);
        // Whether the game's bytes are signed is not documented, so a script gets the less convenient answer.
        onString(machine, "ToAscii", (self, call) -> (int) (byte) self.charAt(call.has(0) ? call.whole(0) : 0));
        onString(
                machine,
                "Substring",
                (self, call) -> capped(self.substring(call.whole(0), call.whole(0) + call.whole(1))));
        onString(machine, "Replace", (self, call) -> {
            call.self = self.replace(call.string(0), call.string(1));
            return split(self, call.string(0)).length - 1;
        });
        onString(machine, "ToLower", (self, call) -> {
            call.self = Pattern.compile("[A-Z]")
                    .matcher(self)
                    .replaceAll(letter -> letter.group().toLowerCase(Locale.ROOT));
            return self.length();
        });
        onString(machine, "Split", (self, call) -> {
            call.array(1)
                    .fill(Arrays.stream(split(self, call.string(0)))
                            .filter(token -> !(token.isEmpty() && call.flag(2)))
                            .toList());
            return null;
        });
        machine.answers("string.Format", call -> capped(format(call.string(0), call)));
    }

    private static void installNumbers(EnforceInterpreter machine) {
        machine.answers("int.AsciiToString", call -> Character.toString((Integer) call.self));
        machine.answers("int.ToString", call -> {
            int number = (Integer) call.self;
            String digits =
                    call.flag(1) ? Integer.toHexString(number).toUpperCase(Locale.ROOT) : Integer.toString(number);
            int padding = call.has(0) ? Math.max(0, call.whole(0) - digits.length()) : 0;
            return (call.has(2) ? call.string(2) : "") + "0".repeat(padding) + digits;
        });
        machine.answers("Math.Round", call ->
                (float) Math.copySign(Math.floor(Math.abs(call.real(0)) + 0.5), call.real(0)));
        machine.answers("Math.Ceil", call -> (float) Math.ceil(call.real(0)));
        machine.answers("Math.Sqrt", call -> (float) Math.sqrt(call.real(0)));
        machine.answers("Math.Atan2", call -> (float) Math.atan2(call.real(0), call.real(1)));
        machine.answers("vector.VectorToAngles", call -> {
            Vec is = (Vec) call.self;
            double pitch = Math.atan2(is.y(), Math.hypot(is.x(), is.z()));
            return new Vec((float) Math.toDegrees(Math.atan2(is.x(), is.z())), (float) Math.toDegrees(pitch), 0);
        });
        machine.answers("Math.Min", call -> Math.min(call.real(0), call.real(1)));
        machine.answers("Math.Clamp", call -> Math.max(call.real(1), Math.min(call.real(2), call.real(0))));
        machine.answers("Math.ClampInt", call -> Math.max(call.whole(1), Math.min(call.whole(2), call.whole(0))));
        machine.answers(".Vector", call -> new Vec(call.real(0), call.real(1), call.real(2)));
        machine.answers(
                "vector.Distance", call -> call.vector(0).minus(call.vector(1)).length());
        machine.answers("vector.Length", call -> ((Vec) call.self).length());
        machine.answers("vector.Normalized", call -> ((Vec) call.self).times(1 / ((Vec) call.self).length()));
    }

    private static void onString(
            EnforceInterpreter machine, String method, BiFunction<String, Arguments, Object> answer) {
        machine.answers("string." + method, call -> answer.apply((String) call.self, call));
    }

    private static String[] split(String text, String delimiter) {
        return text.contains(delimiter) ? text.split(Pattern.quote(delimiter), -1) : new String[] {text};
    }

    /** Fills %1 to %9 from the arguments that follow the first. */
    public static String format(String pattern, Arguments call) {
        StringBuilder result = new StringBuilder();
        for (int i = 0; i < pattern.length(); i++) {
            int number = pattern.charAt(i) == '%' && i + 1 < pattern.length() ? pattern.charAt(i + 1) - '0' : 0;
            if (number >= 1 && number <= 9) {
                result.append(call.has(number) ? call.get(number) : "");
                i++;
            } else {
                result.append(pattern.charAt(i));
            }
        }
        return result.toString();
    }

    private static String capped(String text) {
        return text.substring(0, Math.min(text.length(), LONGEST_RESULT));
    }
}
