package org.hotwash.testing;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AppenderBase;
import java.io.Closeable;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.slf4j.LoggerFactory;

/** What this process logs while it is open. */
public final class LogLines extends AppenderBase<ILoggingEvent> implements Closeable {
    private final ch.qos.logback.classic.Logger root = (ch.qos.logback.classic.Logger) LoggerFactory.getLogger("ROOT");
    private final List<String> lines = new CopyOnWriteArrayList<>();

    public LogLines() {
        start();
        root.addAppender(this);
    }

    @Override
    protected void append(ILoggingEvent event) {
        lines.add(event.getFormattedMessage());
    }

    public String text() {
        return String.join("\n", lines);
    }

    public void await(String wanted) {
        Eventually.until("the log to say " + wanted, () -> text().contains(wanted));
    }

    @Override
    public void close() {
        root.detachAppender(this);
    }
}
