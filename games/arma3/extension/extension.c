// What the game calls, always from its one script thread. docs/reference/arma3-mod.md lists the requests.
#include "diagnostics.h"
#include "feedback.h"
#include "installation.h"
#include "platform.h"
#include "queue.h"
#include "sender.h"
#include "spool.h"
#include "survey.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

// Well under the second after which the game complains of a call.
enum { LAST_WAIT_MILLISECONDS = 500 };

static Settings settings;
static bool configured;
static bool sending;
// The open mission's session and its latest number. The session is empty between missions.
static Envelope mission;
static bool overflowed;

static void add_sqf_string(Text *answer, const char *string) {
    text_add(answer, "\"");
    for (; *string; string++) {
        text_add_bytes(answer, *string == '"' ? "\"\"" : string, *string == '"' ? 2 : 1);
    }
    text_add(answer, "\"");
}

// Until it succeeds this is tried for each mission, so a mended settings file needs no restart.
static bool prepare(void) {
    configured = configured || (settings_read(&settings) && spool_open(settings.spool_folder, settings.spool_bytes));
    if (configured && !sending) {
        queue_prepare();
        feedback_log("Version " HOTWASH_VERSION ", sending to %s%s.", settings.address.authority,
                     settings.address.secure ? " over HTTPS" : "");
        sending = sender_start(&settings);
        if (!sending) {
            feedback_log("The system would not start the extension's thread.");
        }
    }
    return sending;
}

// The GUID grants writing to the mission, so it is the system's randomness and is never shown to a script.
static bool make_mission_guid(void) {
    bool made = random_id(mission.session);
    if (!made) {
        feedback_log("The system gave no random bytes for the mission's id.");
    }
    return made;
}

static void open_mission(Text *answer) {
    survey_stop();
    mission = (Envelope){0};
    diagnostics_forget_losses();
    text_add(answer, "[");
    if (prepare() && make_mission_guid()) {
        text_format(answer, "%u,", settings.sample_milliseconds);
        add_sqf_string(answer, settings.server_id);
        text_add(answer, ",");
        add_sqf_string(answer, settings.tag);
    }
    text_add(answer, "]");
}

static void add_script_settings(Text *answer) {
    const bool switches[] = {settings.survey, settings.probe, settings.chat, settings.notice};
    text_add(answer, "[");
    for (size_t i = 0; i < sizeof switches / sizeof *switches; i++) {
        text_add(answer, switches[i] ? "true," : "false,");
    }
    text_format(answer, "%u,", settings.least_players);
    add_sqf_string(answer, settings.excluded_classes);
    text_add(answer, ",");
    add_sqf_string(answer, settings.excluded_markers);
    text_add(answer, "]");
}

// The process may exit right after a mission's end, and would take the queue with it.
static void close_mission(void) {
    survey_stop();
    mission = (Envelope){0};
    uint64_t deadline = platform_steady_milliseconds() + LAST_WAIT_MILLISECONDS;
    while (sender_backlog() > 0 && platform_steady_milliseconds() < deadline) {
        usleep(5 * 1000);
    }
}

// A dropped message still takes a number, which is how Hotwash learns of the gap.
static void post(const char *kind, size_t kind_size, const char *payload) {
    snprintf(mission.kind, sizeof mission.kind, "%.*s", (int)kind_size, kind);
    mission.sequence++;
    mission.unix_milliseconds = platform_unix_milliseconds();
    mission.size = strlen(payload);
    if (mission.size > LARGEST_MESSAGE) {
        feedback_log("A '%s' message past the limit of %d MiB was dropped.", mission.kind, LARGEST_MESSAGE >> 20);
        diagnostics_count_loss();
    } else if (!queue_push(&mission, payload)) {
        feedback_log("The disk is not keeping up, so the recording has a gap.");
        overflowed = true;
        diagnostics_count_loss();
    } else if (overflowed) {
        overflowed = false;
        feedback_ask_for_resend();
    }
    if (!strcmp(mission.kind, "end")) {
        close_mission();
    }
}

static void serve(const char *request, Text *answer) {
    size_t word = strspn(request, "abcdefghijklmnopqrstuvwxyz");
    if (!strcmp(request, "open")) {
        open_mission(answer);
    } else if (!strcmp(request, "settings")) {
        add_script_settings(answer);
    } else if (!strcmp(request, "losses")) {
        text_format(answer, "%u", diagnostics_losses());
    } else if (!strncmp(request, "diagnostics[", strlen("diagnostics[")) && sending) {
        text_add(answer, diagnostics_post(request + word) ? "true" : "false");
    } else if (!strcmp(request, "backlog")) {
        text_format(answer, "%" PRIu64, sender_backlog());
    } else if (!strcmp(request, "reply")) {
        char body[REPLY_BYTES];
        feedback_last_reply(body);
        add_sqf_string(answer, body);
    } else if (!strncmp(request, "survey ", strlen("survey ")) && mission.session[0]) {
        survey_serve(request + strlen("survey "), &settings, answer);
    } else if (word == 0 || word > KIND_CHARACTERS || request[word] != '[') {
        feedback_log("A script made a request that the extension does not know.");
        text_add(answer, "false");
    } else if (!mission.session[0]) {
        feedback_log("A message was dropped, since no mission is open.");
        text_add(answer, "false");
    } else {
        post(request, word, request + word);
        text_add(answer, feedback_take_resend() ? "true" : "false");
    }
}

// Lines that might not fit wait for the next call.
static void add_log_lines(Text *answer, size_t capacity) {
    char line[LINE_BYTES];
    text_add(answer, "[");
    for (int count = 0; answer->size + 2 * LINE_BYTES + 8 < capacity && feedback_take_line(line); count++) {
        text_add(answer, count ? "," : "");
        add_sqf_string(answer, line);
    }
    text_add(answer, "]");
}

EXPORT void RVExtension(char *output, int capacity, const char *request) {
    if (capacity < 1) {
        return;
    }
    Text answer = {0};
    text_add(&answer, "[");
    serve(request, &answer);
    text_add(&answer, ",");
    add_log_lines(&answer, (size_t)capacity);
    text_add(&answer, "]");
    // Half an answer would not parse, so the scripts get all or nothing.
    snprintf(output, (size_t)capacity, "%s", answer.failed || answer.size >= (size_t)capacity ? "" : answer.bytes);
    text_free(&answer);
}

EXPORT void RVExtensionVersion(char *output, int capacity) {
    if (capacity > 0) {
        snprintf(output, (size_t)capacity, "%s", HOTWASH_VERSION);
    }
}
