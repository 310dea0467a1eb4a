package org.hotwash.terrain.imagery;

import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hotwash.terrain.PlaceName;

/** Sources write their credits in HTML, and Hotwash shows only text. */
public final class Credits {
    private static final Pattern ENTITY = Pattern.compile("&(#\\d{1,6}|#x\\p{XDigit}{1,5}|[a-z]{2,4});");
    private static final Map<String, String> ENTITIES =
            Map.of("amp", "&", "lt", "<", "gt", ">", "quot", "\"", "apos", "'", "nbsp", " ", "copy", "©");

    private Credits() {}

    public static String plain(String html) {
        String bare = html.replaceAll("(?i)<br\\s*+/?>", " ").replaceAll("</?[A-Za-z!][^<>]*+>", "");
        return PlaceName.tidy(ENTITY.matcher(bare).replaceAll(entity -> Matcher.quoteReplacement(character(entity))));
    }

    private static String character(MatchResult entity) {
        String code = entity.group(1);
        if (!code.startsWith("#")) {
            return ENTITIES.getOrDefault(code, entity.group());
        }
        return Character.toString(
                code.startsWith("#x") ? Integer.parseInt(code.substring(2), 16) : Integer.parseInt(code.substring(1)));
    }
}
