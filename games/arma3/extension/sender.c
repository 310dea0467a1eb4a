#include "sender.h"

#include "diagnostics.h"
#include "feedback.h"
#include "http.h"
#include "message.h"
#include "platform.h"
#include "spool.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

// The thread polls, since waking it would cost the game's thread a system call.
enum { POLL_MILLISECONDS = 20, FIRST_RETRY_MILLISECONDS = 100, LAST_RETRY_MILLISECONDS = 5000 };

static const Settings *settings;
// Empty between missions.
static char running_session[SESSION_CHARACTERS + 1];
static bool losing_messages;
static char reported_fault[LINE_BYTES];

static void store(const Envelope *envelope, const char *payload) {
    Text json = {0};
    if (!message_to_json(envelope, payload, &json)) {
        feedback_log("A malformed '%s' message from a script was dropped.", envelope->kind);
        diagnostics_count_loss();
    } else if (!spool_add(envelope, &json)) {
        losing_messages = true;
        diagnostics_count_loss();
    } else if (losing_messages && !is_essential(envelope)) {
        // Asking any sooner would have the scripts resend everything into a full spool, on every frame.
        losing_messages = false;
        feedback_ask_for_resend();
    }
    text_free(&json);
}

static void store_queued(void) {
    Envelope envelope;
    for (Text payload = {0}; queue_peek(&envelope, &payload); text_free(&payload)) {
        store(&envelope, text_string(&payload));
        snprintf(running_session, sizeof running_session, "%s", strcmp(envelope.kind, "end") ? envelope.session : "");
        queue_drop(&envelope);
    }
}

// An outage is logged when it begins, when its cause changes and when it ends.
static void report(const char *fault) {
    if (!strcmp(fault, reported_fault)) {
        return;
    }
    snprintf(reported_fault, sizeof reported_fault, "%s", fault);
    if (*fault) {
        feedback_log("Cannot deliver to %s: %s. The recording waits on disk.", settings->address.authority, fault);
    } else {
        feedback_log("Delivering to %s again.", settings->address.authority);
    }
}

// True if the batch needs no further attempt. Only Hotwash's own word settles it, never that of a proxy or a stranger.
static bool deliver(const Text *body) {
    Reply reply = http_exchange(&settings->address, "/api/session/batch", body, store_queued);
    const char *answer = text_string(&reply.body);
    bool acknowledged = reply.status == 200 && strstr(answer, "\"ack\"");
    bool refused = reply.status >= 400 && strstr(answer, "\"retry\"");
    bool refused_for_good = refused && strstr(answer, "\"retry\":false");
    if (acknowledged || refused) {
        feedback_keep_reply(answer);
    }
    if (acknowledged) {
        report("");
    } else if (refused_for_good) {
        feedback_log("Hotwash refused a batch for good, so the recording has a gap: %.300s", answer);
        diagnostics_count_loss();
        feedback_ask_for_resend();
    } else if (reply.status == 0) {
        report(reply.fault);
    } else if (reply.status / 100 == 3) {
        report("it answered with a redirect, which the mod never follows. HOTWASH_URL may need https://");
    } else {
        // Another server's page may quote the URL, and with it the key.
        char fault[400];
        snprintf(fault, sizeof fault, "it answered %d %.300s", reply.status, refused ? answer : "and is not Hotwash");
        report(fault);
    }
    text_free(&reply.body);
    return acknowledged || refused_for_good;
}

static void launch_unless_running(void) {
    Reply reply = http_exchange(&settings->address, "/healthcheck", NULL, store_queued);
    text_free(&reply.body);
    if (reply.status == 200) {
        feedback_log("Hotwash is already running, so HOTWASH_LAUNCH is not run.");
        return;
    }
    Text log = {0};
    text_format(&log, "%s/launch.log", settings->spool_folder);
    if (platform_launch(settings->launch, settings->folder, text_string(&log))) {
        feedback_log("Ran HOTWASH_LAUNCH. Its output is in %s.", text_string(&log));
    } else {
        feedback_log("Cannot run HOTWASH_LAUNCH: %s", strerror(errno));
    }
    text_free(&log);
}

static void rest(unsigned milliseconds) {
    uint64_t until = platform_steady_milliseconds() + milliseconds;
    do {
        usleep(POLL_MILLISECONDS * 1000);
        store_queued();
    } while (platform_steady_milliseconds() < until);
}

static void run(void) {
    if (settings->launch[0]) {
        launch_unless_running();
    }
    unsigned retry = FIRST_RETRY_MILLISECONDS;
    uint64_t last_sent = platform_steady_milliseconds();
    for (;;) {
        Text body = {0};
        if (diagnostics_take(&body)) {
            Reply reply = http_exchange(&settings->address, "/api/session/diagnostics", &body, store_queued);
            text_free(&reply.body);
        } else if (spool_oldest(&body)) {
            if (deliver(&body)) {
                spool_remove_oldest();
                retry = FIRST_RETRY_MILLISECONDS;
            } else {
                rest(retry);
                retry = 2 * retry < LAST_RETRY_MILLISECONDS ? 2 * retry : LAST_RETRY_MILLISECONDS;
            }
            last_sent = platform_steady_milliseconds();
        } else if (running_session[0] &&
                   platform_steady_milliseconds() - last_sent >= settings->heartbeat_milliseconds) {
            batch_body(&body, running_session, "", 0);
            deliver(&body);
            last_sent = platform_steady_milliseconds();
        } else {
            rest(0);
        }
        text_free(&body);
    }
}

uint64_t sender_backlog(void) {
    // In this order, since messages move from the queue to the spool.
    uint64_t queued = queue_bytes();
    return queued + spool_bytes();
}

bool sender_start(const Settings *given) {
    settings = given;
    return platform_start_thread(run);
}
