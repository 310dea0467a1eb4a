package org.hotwash.terrain.fetch;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.net.ConnectException;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Flow;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IORunnable;
import org.hotwash.io.log.Failures;
import org.jspecify.annotations.Nullable;

/** One request, whose answer is bounded in bytes and in time. Java's client limits neither for a body. */
final class Exchange implements HttpResponse.BodySubscriber<Boolean> {
    private static final long POLL_MS = 200;

    /** A large answer may take as long as it keeps up this rate. */
    private static final long SLOWEST_BYTES_A_SECOND = 20_000;

    /** Where a body goes. */
    record Target(OutputStream out, long limit) {}

    /** Chooses that, from the status and the headers. Empty to drop the body. */
    interface Receiver {
        Optional<Target> open(HttpResponse.ResponseInfo answer) throws IOException;
    }

    private final CompletableFuture<Boolean> done = new CompletableFuture<>();
    private final AtomicLong received = new AtomicLong();
    private final String host;
    private Optional<Target> target = Optional.empty();
    private Flow.@Nullable Subscription subscription;
    private volatile long heardAt = System.nanoTime();

    Exchange(String host) {
        this.host = host;
    }

    /** The heartbeat runs while it waits, and may throw to give up. */
    HttpResponse<Boolean> send(
            HttpClient http, HttpRequest request, Receiver receiver, Duration patience, IORunnable heartbeat)
            throws IOException {
        long began = System.nanoTime();
        CompletableFuture<HttpResponse<Boolean>> answer = http.sendAsync(request, head -> {
            try {
                target = receiver.open(head);
            } catch (IOException refusal) {
                done.completeExceptionally(refusal);
            }
            return this;
        });
        try {
            while (true) {
                try {
                    return answer.get(POLL_MS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException notYet) {
                    heartbeat.run();
                    Duration allowed = patience.plusSeconds(received.get() / SLOWEST_BYTES_A_SECOND);
                    if (System.nanoTime() - heardAt > patience.toNanos()
                            || System.nanoTime() - began > allowed.toNanos()) {
                        throw new SourceException(host, "answers too slowly");
                    }
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        } catch (ExecutionException failure) {
            Throwable cause = requireNonNullElse(failure.getCause(), failure);
            if (cause instanceof SourceException refusal) {
                throw refusal;
            }
            throw new SourceException(
                    host,
                    cause instanceof ConnectException || cause instanceof HttpConnectTimeoutException
                            ? "cannot be reached"
                            : "broke off: " + Failures.describe(cause));
        } finally {
            answer.cancel(true);
            synchronized (this) {
                done.cancel(false);
            }
        }
    }

    @Override
    public void onSubscribe(Flow.Subscription given) {
        subscription = given;
        if (done.isDone()) {
            given.cancel();
        } else {
            given.request(1);
        }
    }

    @Override
    public synchronized void onNext(List<ByteBuffer> buffers) {
        heardAt = System.nanoTime();
        try {
            for (ByteBuffer buffer : done.isDone() ? List.<ByteBuffer>of() : buffers) {
                take(buffer);
            }
        } catch (IOException failure) {
            done.completeExceptionally(failure);
        }
        onSubscribe(requireNonNull(subscription));
    }

    /** A short page of error is read to its end, so that the connection can be used again. */
    private void take(ByteBuffer buffer) throws IOException {
        long total = received.addAndGet(buffer.remaining());
        if (target.isEmpty()) {
            if (total > Short.MAX_VALUE) {
                done.complete(true);
            }
        } else if (total > target.get().limit()) {
            throw tooLarge(host, target.get().limit());
        } else {
            Channels.newChannel(target.get().out()).write(buffer);
        }
    }

    static SourceException tooLarge(String host, long limit) {
        return new SourceException(host, "sent more than the limit of " + FileUtils.byteCountToDisplaySize(limit));
    }

    @Override
    public void onError(Throwable failure) {
        done.completeExceptionally(failure);
    }

    @Override
    public void onComplete() {
        done.complete(true);
    }

    @Override
    public CompletionStage<Boolean> getBody() {
        return done;
    }
}
