package org.hotwash.io.log;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AppenderBase;
import java.io.Closeable;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import org.slf4j.LoggerFactory;

/** The last lines of the log, for as long as it is open. */
public final class RecentLog extends AppenderBase<ILoggingEvent> implements Closeable {
    private static final int LINES = 200;
    private static final int LONGEST_LINE = 1_000;

    record Line(Instant at, String level, String text) {}

    private final Logger root = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
    private final Deque<Line> lines = new ArrayDeque<>();

    public RecentLog() {
        start();
        root.addAppender(this);
    }

    @Override
    protected synchronized void append(ILoggingEvent event) {
        String text = event.getFormattedMessage();
        lines.add(new Line(
                Instant.ofEpochMilli(event.getTimeStamp()),
                event.getLevel().toString().toLowerCase(Locale.ROOT),
                text.substring(0, Math.min(text.length(), LONGEST_LINE))));
        if (lines.size() > LINES) {
            lines.remove();
        }
    }

    public synchronized List<Line> lines() {
        return List.copyOf(lines);
    }

    @Override
    public void close() {
        root.detachAppender(this);
    }
}
