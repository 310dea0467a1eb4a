#include "message.h"

#include "installation.h"

#include <string.h>
#include <time.h>

enum { DEEPEST = 16 };

static const char DIGITS[] = "0123456789";

static bool add_value(const char **sqf, Text *json, bool objects, int depth);

static bool skip(const char **sqf, char expected) {
    if (**sqf != expected) {
        return false;
    }
    ++*sqf;
    return true;
}

// SQF doubles a quote and escapes nothing else.
static bool add_string(const char **sqf, Text *json) {
    if (!skip(sqf, '"')) {
        return false;
    }
    text_add(json, "\"");
    while (**sqf) {
        char next = *(*sqf)++;
        if (next == '"' && !skip(sqf, '"')) {
            text_add(json, "\"");
            return true;
        }
        if (next == '"' || next == '\\' || (unsigned char)next < ' ') {
            text_format(json, "\\u%04x", (unsigned)next);
        } else {
            text_add_bytes(json, &next, 1);
        }
    }
    return false;
}

// How much of a word to keep as a JSON number, which is all but the zeros that toFixed adds. 0 if it is no number.
static size_t number_length(const char *word, size_t size) {
    const char *end = word + (*word == '-');
    size_t whole = strspn(end, DIGITS);
    if (whole == 0 || (whole > 1 && *end == '0')) {
        return 0;
    }
    end += whole;
    const char *kept = end;
    if (*end == '.' && strspn(end + 1, DIGITS) > 0) {
        for (end++; *end >= '0' && *end <= '9'; end++) {
            kept = *end == '0' ? kept : end + 1;
        }
    }
    if (*end == 'e' && (end[1] == '+' || end[1] == '-') && strspn(end + 2, DIGITS) > 0) {
        end += 2 + strspn(end + 2, DIGITS);
        kept = end;
    }
    return end == word + size ? (size_t)(kept - word) : 0;
}

// Nil, NaN and the like become null, which costs Hotwash one row and not the batch.
static bool add_word(const char **sqf, Text *json) {
    const char *word = *sqf;
    size_t size = strcspn(word, ",[]\"");
    bool boolean = (size == 4 && !memcmp(word, "true", 4)) || (size == 5 && !memcmp(word, "false", 5));
    size_t kept = boolean ? size : number_length(word, size);
    text_add_bytes(json, kept ? word : "null", kept ? kept : 4);
    *sqf += size;
    return size > 0;
}

// Adds the items up to the closing bracket, and moves past that.
static bool add_items(const char **sqf, Text *json, bool keyed, bool objects, int depth) {
    for (bool first = true; !skip(sqf, ']'); first = false) {
        if (!first && !skip(sqf, ',')) {
            return false;
        }
        text_add(json, first ? "" : ",");
        if (keyed && !(add_string(sqf, json) && skip(sqf, ','))) {
            return false;
        }
        text_add(json, keyed ? ":" : "");
        if (!add_value(sqf, json, objects, depth)) {
            return false;
        }
    }
    text_add(json, keyed ? "}" : "]");
    return true;
}

static bool add_value(const char **sqf, Text *json, bool objects, int depth) {
    if (!skip(sqf, '[')) {
        return **sqf == '"' ? add_string(sqf, json) : add_word(sqf, json);
    }
    bool keyed = objects && **sqf == '"';
    // No key is empty, so an empty string marks a list.
    if (keyed && (*sqf)[1] == '"' && ((*sqf)[2] == ',' || (*sqf)[2] == ']')) {
        *sqf += (*sqf)[2] == ',' ? 3 : 2;
        keyed = false;
    }
    text_add(json, keyed ? "{" : "[");
    return depth < DEEPEST && add_items(sqf, json, keyed, objects, depth + 1);
}

bool array_to_json(const char *payload, bool keyed, Text *json) {
    text_add(json, keyed ? "{" : "[");
    return skip(&payload, '[') && add_items(&payload, json, keyed, keyed, 1) && *payload == '\0' && !json->failed;
}

static void add_start_time(uint64_t unix_milliseconds, Text *json) {
    struct tm utc;
    if (gmtime_r(&(time_t){(time_t)(unix_milliseconds / 1000)}, &utc)) {
        text_format(json, ",\"startTime\":\"%04d-%02d-%02dT%02d:%02d:%02d.%03dZ\"", utc.tm_year + 1900, utc.tm_mon + 1,
                    utc.tm_mday, utc.tm_hour, utc.tm_min, utc.tm_sec, (int)(unix_milliseconds % 1000));
    }
}

bool message_to_json(const Envelope *envelope, const char *payload, Text *json) {
    text_format(json, "{\"seq\":%u,\"kind\":\"%s\"", envelope->sequence, envelope->kind);
    if (!strcmp(envelope->kind, "start")) {
        add_start_time(envelope->unix_milliseconds, json);
        text_format(json, ",\"installationId\":\"%s\"", installation_id());
    }
    if (!skip(&payload, '[')) {
        return false;
    }
    text_add(json, *payload == ']' ? "" : ",");
    return add_items(&payload, json, true, true, 1) && *payload == '\0' && !json->failed;
}
