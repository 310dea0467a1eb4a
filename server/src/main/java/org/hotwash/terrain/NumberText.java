package org.hotwash.terrain;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;

/** Numbers as a message gives them. */
public final class NumberText {
    private NumberText() {}

    public static String of(double value) {
        return new DecimalFormat("#,##0.###", DecimalFormatSymbols.getInstance(Locale.ROOT)).format(value);
    }

    public static String metres(double value) {
        return of(Math.rint(value)) + " m";
    }
}
