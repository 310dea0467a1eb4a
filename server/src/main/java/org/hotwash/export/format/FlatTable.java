package org.hotwash.export.format;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One of the debrief's lists as flat rows, for formats that cannot nest. A value is text, a whole number, or null. */
public final class FlatTable<T> {
    /** One value of each row. */
    public record Column<T>(String name, Function<T, @Nullable Object> value) {}

    private final List<Column<T>> columns = new ArrayList<>();
    private final List<T> rows;

    FlatTable(List<T> rows) {
        this.rows = rows;
    }

    public List<T> rows() {
        return rows;
    }

    public List<Column<T>> columns() {
        return columns;
    }

    FlatTable<T> with(String name, Function<T, @Nullable Object> value) {
        columns.add(new Column<>(name, value));
        return this;
    }

    /** A value of a part that a row may lack. */
    <P> FlatTable<T> with(String name, Function<T, @Nullable P> part, Function<P, @Nullable Object> value) {
        return with(name, row -> {
            P found = part.apply(row);
            return found == null ? null : value.apply(found);
        });
    }
}
