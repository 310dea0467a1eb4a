package org.hotwash.terrain.imagery;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;

/** Numbers as a message gives them. */
final class NumberText {
    private NumberText() {}

    static String of(double value) {
        return new DecimalFormat("#,##0.###", DecimalFormatSymbols.getInstance(Locale.ROOT)).format(value);
    }

    static String metres(double value) {
        return of(Math.rint(value)) + " m";
    }
}
