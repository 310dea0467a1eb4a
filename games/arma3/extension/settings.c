#include "settings.h"

#include "feedback.h"
#include "platform.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

enum { LARGEST_FILE = 1 << 20 };

static const char DEFAULTS[] = "HOTWASH_URL=http://127.0.0.1:8080\n"
                               "HOTWASH_SAMPLE_INTERVAL=1s\n"
                               "HOTWASH_HEARTBEAT=10s\n"
                               "HOTWASH_SPOOL_DIR=spool\n"
                               "HOTWASH_SPOOL_MB=1024\n"
                               "HOTWASH_PROBE=true\n"
                               "HOTWASH_NOTICE=true\n"
                               "HOTWASH_SURVEY=true\n";

// Each of these readers gives what is wrong with the value, or NULL.

static const char *read_text(const char *value, char *target, size_t size) {
    return (size_t)snprintf(target, size, "%s", value) < size ? NULL : "is too long";
}

static const char *read_duration(const char *value, unsigned *target) {
    const char *fault = "must be a time from 0.1s to 60s, written as 1s, 0.5s or 250ms";
    uint64_t whole = 0;
    if ((*value != '.' && !read_digits(&value, &whole)) || whole > 1000000) {
        return fault;
    }
    uint64_t thousandths = whole * 1000;
    if (*value == '.') {
        for (unsigned worth = 100; *++value >= '0' && *value <= '9'; worth /= 10) {
            thousandths += worth * (unsigned)(*value - '0');
        }
    }
    value += strspn(value, " ");
    uint64_t unit = !*value || !strcasecmp(value, "s") ? 1000 : !strcasecmp(value, "ms") ? 1 : 0;
    *target = (unsigned)(thousandths * unit / 1000);
    return *target >= 100 && *target <= 60000 ? NULL : fault;
}

static const char *read_megabytes(const char *value, uint64_t *bytes) {
    uint64_t megabytes;
    if (!read_digits(&value, &megabytes) || *value || megabytes < 1 || megabytes > 1000000) {
        return "must be a whole number from 1 to 1000000";
    }
    *bytes = megabytes << 20;
    return NULL;
}

static const char *read_players(const char *value, unsigned *target) {
    uint64_t players;
    if (!read_digits(&value, &players) || *value || players > 1000) {
        return "must be a whole number from 0 to 1000";
    }
    *target = (unsigned)players;
    return NULL;
}

// It takes the words that Hotwash's own setting does.
static const char *read_switch(const char *value, bool *target) {
    static const char *const WORDS[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    for (size_t i = 0; i < sizeof WORDS / sizeof *WORDS; i++) {
        if (!strcasecmp(value, WORDS[i])) {
            *target = i % 2 == 1;
            return NULL;
        }
    }
    return "must be true or false";
}

static const char *read_path(const char *value, const Settings *settings, char *target, size_t size) {
    Text path = {0};
    if (!platform_is_absolute(value)) {
        text_format(&path, "%s/", settings->folder);
    }
    text_add(&path, value);
    const char *fault = read_text(text_string(&path), target, size);
    text_free(&path);
    return fault;
}

static const char *read_ca_file(const char *value, Settings *settings) {
#ifdef _WIN32
    // WinHTTP takes certificate authorities only from the system's store.
    (void)value;
    (void)settings;
    return "is for Linux. On Windows, trust the certificate with certutil -addstore Root FILE";
#else
    return read_path(value, settings, settings->address.ca_file, sizeof settings->address.ca_file);
#endif
}

static const char *apply(Settings *settings, const char *name, const char *value) {
    const char *fault;
    if (!strcasecmp(name, "HOTWASH_URL")) {
        fault = *value ? address_parse(value, &settings->address) : NULL;
    } else if (!strcasecmp(name, "HOTWASH_INGEST_KEY")) {
        fault = read_text(value, settings->address.key, sizeof settings->address.key);
    } else if (!strcasecmp(name, "HOTWASH_CA_FILE")) {
        fault = *value ? read_ca_file(value, settings) : NULL;
    } else if (!strcasecmp(name, "HOTWASH_SAMPLE_INTERVAL")) {
        fault = *value ? read_duration(value, &settings->sample_milliseconds) : NULL;
    } else if (!strcasecmp(name, "HOTWASH_HEARTBEAT")) {
        fault = *value ? read_duration(value, &settings->heartbeat_milliseconds) : NULL;
    } else if (!strcasecmp(name, "HOTWASH_SERVER_ID")) {
        fault = read_text(value, settings->server_id, sizeof settings->server_id);
    } else if (!strcasecmp(name, "HOTWASH_TAG")) {
        fault = read_text(value, settings->tag, sizeof settings->tag);
    } else if (!strcasecmp(name, "HOTWASH_SPOOL_DIR")) {
        fault = *value ? read_path(value, settings, settings->spool_folder, sizeof settings->spool_folder) : NULL;
    } else if (!strcasecmp(name, "HOTWASH_SPOOL_MB")) {
        fault = *value ? read_megabytes(value, &settings->spool_bytes) : NULL;
    } else if (!strcasecmp(name, "HOTWASH_SURVEY")) {
        fault = *value ? read_switch(value, &settings->survey) : NULL;
    } else if (!strcasecmp(name, "HOTWASH_PROBE")) {
        fault = *value ? read_switch(value, &settings->probe) : NULL;
    } else if (!strcasecmp(name, "HOTWASH_CHAT")) {
        fault = *value ? read_switch(value, &settings->chat) : NULL;
    } else if (!strcasecmp(name, "HOTWASH_NOTICE")) {
        fault = *value ? read_switch(value, &settings->notice) : NULL;
    } else if (!strcasecmp(name, "HOTWASH_MIN_PLAYERS")) {
        fault = *value ? read_players(value, &settings->least_players) : NULL;
    } else if (!strcasecmp(name, "HOTWASH_EXCLUDE_CLASSES")) {
        fault = read_text(value, settings->excluded_classes, sizeof settings->excluded_classes);
    } else if (!strcasecmp(name, "HOTWASH_EXCLUDE_MARKERS")) {
        fault = read_text(value, settings->excluded_markers, sizeof settings->excluded_markers);
    } else if (!strcasecmp(name, "HOTWASH_LAUNCH")) {
        fault = read_text(value, settings->launch, sizeof settings->launch);
    } else {
        fault = "is not a setting of the mod. See settings.example.conf";
    }
    return fault;
}

// A byte order mark and the Ctrl-Z of old tools go. A no-break space, as pasted from a web page, becomes a space.
static char *remove_invisible(char *line) {
    char *kept = line;
    for (const char *next = line; *next; next++) {
        if (!strncmp(next, "\xEF\xBB\xBF", 3)) {
            next += 2;
        } else if (!strncmp(next, "\xC2\xA0", 2)) {
            next++;
            *kept++ = ' ';
        } else if (*next != '\x1A') {
            *kept++ = *next;
        }
    }
    *kept = '\0';
    return line;
}

static char *trim(char *text) {
    text += strspn(text, " \t");
    for (size_t size = strlen(text); size > 0 && strchr(" \t", text[size - 1]); size--) {
        text[size - 1] = '\0';
    }
    return text;
}

static char *unquote(char *value) {
    size_t size = strlen(value);
    if (size < 2 || !strchr("\"'", value[0]) || value[size - 1] != value[0]) {
        return value;
    }
    value[size - 1] = '\0';
    return value + 1;
}

static bool apply_line(Settings *settings, char *line, const char *file, int number) {
    if (!*line || *line == '#') {
        return true;
    }
    char *equals = strchr(line, '=');
    if (equals) {
        *equals = '\0';
    }
    if (!equals || strncasecmp(line, "HOTWASH_", strlen("HOTWASH_")) != 0) {
        feedback_log("%s, line %d: expected NAME=value, with a name that begins with HOTWASH_.", file, number);
        return false;
    }
    const char *name = trim(line);
    char *value = trim(equals + 1);
    // A command's quotes are the shell's.
    const char *fault = apply(settings, name, strcasecmp(name, "HOTWASH_LAUNCH") ? unquote(value) : value);
    if (fault) {
        feedback_log("%s, line %d: %.*s %s.", file, number, (int)strcspn(name, " \t:"), name, fault);
    }
    return !fault;
}

static bool apply_lines(Settings *settings, Text *lines, const char *file) {
    char *line = lines->bytes;
    for (int number = 1; line && line < lines->bytes + lines->size; number++) {
        char *end = line + strcspn(line, "\r\n");
        // No text holds a zero byte, but UTF-16 has one in each Latin letter.
        bool has_zero = *end == '\0' && end < lines->bytes + lines->size;
        char *following = end + (end[0] == '\r' && end[1] == '\n' ? 2 : 1);
        *end = '\0';
        if (has_zero || !platform_is_utf8(line)) {
            feedback_log("%s, line %d: this is not UTF-8 text. Open the file and save it as UTF-8.", file, number);
            return false;
        }
        if (!apply_line(settings, trim(remove_invisible(line)), file, number)) {
            return false;
        }
        line = following;
    }
    return !lines->failed;
}

static void folder_of(const char *path, char folder[VALUE_BYTES]) {
    size_t size = strlen(path);
    while (size > 0 && !strchr("/\\", path[size - 1])) {
        size--;
    }
    snprintf(folder, VALUE_BYTES, "%.*s", size > 1 ? (int)size - 1 : 1, size > 0 ? path : ".");
}

static bool add_saved_lines(const char *path, bool optional, Text *lines) {
    FILE *file = platform_open(path, 'r');
    if (!file && errno == ENOENT && optional) {
        feedback_log("There is no %s, so the defaults apply.", path);
        return true;
    }
    bool read = file && text_add_file(lines, file, LARGEST_FILE);
    if (!read) {
        feedback_log("Cannot read %s: %s", path, lines->size > LARGEST_FILE ? "it is over 1 MB" : strerror(errno));
    }
    return read;
}

bool settings_read(Settings *settings) {
    *settings = (Settings){0};
    Text path = {0};
    platform_environment("HOTWASH_ARMA3_CONFIG", &path);
    bool chosen = path.size > 0;
    if (!chosen) {
        platform_library_path(&path);
    }
    folder_of(text_string(&path), settings->folder);
    if (!chosen) {
        text_free(&path);
        text_format(&path, "%s/settings.conf", settings->folder);
    }

    Text defaults = {0};
    Text lines = {0};
    text_add(&defaults, DEFAULTS);
    bool valid = apply_lines(settings, &defaults, "the defaults") &&
                 add_saved_lines(text_string(&path), !chosen, &lines) &&
                 apply_lines(settings, &lines, text_string(&path));
    text_free(&defaults);
    text_free(&lines);
    text_free(&path);
    return valid;
}
