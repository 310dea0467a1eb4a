#include "survey.h"

#include "feedback.h"
#include "message.h"
#include "sender.h"
#include "survey_sender.h"

#include <string.h>

static const char *const LIST_KEYS[] = {"places", "heights", "water", "trees", "buildings", "roads"};
enum { LISTS = sizeof LIST_KEYS / sizeof *LIST_KEYS };

// The members that every request begins with, and the items so far of each of the piece's lists.
static Text head;
static Text lists[LISTS];

static void forget_piece(void) {
    for (size_t i = 0; i < LISTS; i++) {
        text_free(&lists[i]);
    }
}

void survey_stop(void) {
    survey_sender_stop();
    forget_piece();
    text_free(&head);
}

// Adds an array's items as JSON, without the brackets.
static bool add_array_items(Text *target, const char *payload, bool keyed) {
    Text json = {0};
    bool valid = array_to_json(payload, keyed, &json);
    if (valid && json.size > 2) {
        text_add(target, target->size ? "," : "");
        text_add_bytes(target, json.bytes + 1, json.size - 2);
    }
    text_free(&json);
    return valid && !target->failed && target->size <= LARGEST_MESSAGE;
}

static bool begin(const char *payload, const Settings *settings) {
    survey_stop();
    if (!add_array_items(&head, payload, true)) {
        return false;
    }
    Text body = {0};
    text_format(&body, "{%s}", text_string(&head));
    return survey_sender_begin(&settings->address, &body);
}

static bool send_piece(const char *payload) {
    Text members = {0};
    bool valid = add_array_items(&members, payload, true);
    Text body = {0};
    text_format(&body, "{%s,\"piece\":{%s", text_string(&head), text_string(&members));
    for (size_t i = 0; i < LISTS; i++) {
        if (lists[i].size) {
            text_format(&body, ",\"%s\":[", LIST_KEYS[i]);
            text_add_bytes(&body, lists[i].bytes, lists[i].size);
            text_add(&body, "]");
        }
    }
    text_add(&body, "}}");
    forget_piece();
    text_free(&members);
    valid = valid && !body.failed;
    if (valid) {
        survey_sender_post(&body);
    }
    text_free(&body);
    return valid;
}

// What follows the word, or NULL if the request is not that word and an array.
static const char *payload_of(const char *request, const char *word) {
    size_t size = strlen(word);
    return !strncmp(request, word, size) && request[size] == '[' ? request + size : NULL;
}

static bool take(const char *request, const Settings *settings) {
    const char *payload;
    if ((payload = payload_of(request, "begin"))) {
        return begin(payload, settings);
    }
    if ((payload = payload_of(request, "piece"))) {
        return head.size && send_piece(payload);
    }
    for (size_t i = 0; i < LISTS; i++) {
        if ((payload = payload_of(request, LIST_KEYS[i]))) {
            return add_array_items(&lists[i], payload, false);
        }
    }
    return false;
}

static void add_want(Text *answer) {
    Want want;
    SurveyState state = survey_sender_state(&want);
    if (state == SURVEY_MEASURING && sender_backlog() == 0) {
        text_format(answer, "[%d,%d,%d,%d,%d,%d,%d]", want.number, want.layer, want.west, want.south, want.step,
                    want.columns, want.rows);
    } else {
        text_add(answer, state == SURVEY_OVER ? "false" : "[]");
    }
}

void survey_serve(const char *request, const Settings *settings, Text *answer) {
    if (!strcmp(request, "want")) {
        add_want(answer);
    } else if (!strcmp(request, "done")) {
        text_add(answer, survey_sender_is_complete() ? "true" : "false");
    } else if (!settings->survey) {
        text_add(answer, "false");
    } else if (take(request, settings)) {
        text_add(answer, "true");
    } else {
        feedback_log("No survey in this mission: the extension could not take a script's request.");
        survey_stop();
        text_add(answer, "false");
    }
}
