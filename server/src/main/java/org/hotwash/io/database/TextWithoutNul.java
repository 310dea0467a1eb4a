package org.hotwash.io.database;

import java.sql.Types;
import org.jdbi.v3.core.argument.AbstractArgumentFactory;
import org.jdbi.v3.core.argument.Argument;
import org.jdbi.v3.core.config.ConfigRegistry;

/** Binds text with a space for each NUL, which a game can send and PostgreSQL refuses. */
final class TextWithoutNul extends AbstractArgumentFactory<String> {
    TextWithoutNul() {
        super(Types.VARCHAR);
    }

    @Override
    protected Argument build(String text, ConfigRegistry config) {
        return (position, statement, context) -> statement.setString(position, text.replace('\0', ' '));
    }
}
