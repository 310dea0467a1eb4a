#include "spool.h"

#include "feedback.h"
#include "installation.h"
#include "platform.h"

#include <errno.h>
#include <inttypes.h>
#include <stdatomic.h>
#include <string.h>

// With one message more, a batch stays under the 1 MB that proxies commonly allow.
enum { BATCH_BYTES = 512 << 10, LARGEST_FILE = 16 << 20, MOST_SERVERS = 64, PATH_BYTES = 4200 };

typedef struct {
    char bytes[PATH_BYTES];
} Path;

static Text folder;
static uint64_t limit;
static _Atomic uint64_t stored;
// Stays set until a batch has gone, or small messages would slip in between lost ones.
static bool full;

// The files are numbered from oldest up to, but not including, next.
static uint64_t oldest;
static uint64_t next;

static FILE *newest;
static char newest_session[SESSION_CHARACTERS + 1];
static size_t newest_size;

static Path path_of(uint64_t number) {
    Path path;
    snprintf(path.bytes, sizeof path.bytes, "%s/%012" PRIu64 ".batch", text_string(&folder), number);
    return path;
}

static uint64_t size_of(uint64_t number) {
    FILE *file = platform_open(path_of(number).bytes, 'r');
    if (!file) {
        return 0;
    }
    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    fclose(file);
    return size > 0 ? (uint64_t)size : 0;
}

static void take_up(const char *name) {
    uint64_t number;
    if (read_digits(&name, &number) && !strcmp(name, ".batch")) {
        oldest = oldest == next || number < oldest ? number : oldest;
        next = number >= next ? number + 1 : next;
        stored += size_of(number);
    }
}

static Claim claim_subfolder(const char *root, int number) {
    text_free(&folder);
    text_format(&folder, "%s/%d", root, number);
    platform_make_folder(text_string(&folder));
    Path lock;
    snprintf(lock.bytes, sizeof lock.bytes, "%s/lock", text_string(&folder));
    return platform_claim(lock.bytes);
}

bool spool_open(const char *root, uint64_t limit_bytes) {
    limit = limit_bytes;
    platform_make_folder(root);
    Claim claim = CLAIM_TAKEN;
    for (int number = 1; claim == CLAIM_TAKEN && number <= MOST_SERVERS; number++) {
        claim = claim_subfolder(root, number);
    }
    if (claim != CLAIM_WON) {
        feedback_log("Cannot write to the spool folder %s: %s. Choose another with HOTWASH_SPOOL_DIR.", root,
                     claim == CLAIM_TAKEN ? "too many game servers share it" : strerror(errno));
        return false;
    }
    installation_open(text_string(&folder));
    platform_list(text_string(&folder), take_up);
    return true;
}

static void seal_newest(void) {
    if (newest) {
        fclose(newest);
        newest = NULL;
    }
}

static bool add_line(const char *line, size_t size) {
    bool written = fwrite(line, 1, size, newest) == size && fputc('\n', newest) != EOF && fflush(newest) == 0;
    if (written) {
        newest_size += size + 1;
        stored += size + 1;
    }
    return written;
}

static bool begin_file(const char *session) {
    seal_newest();
    newest = platform_open(path_of(next).bytes, 'w');
    newest_size = 0;
    memcpy(newest_session, session, sizeof newest_session);
    // After a failure the number is used again, or a full disk would collect empty files.
    if (!newest || !add_line(session, SESSION_CHARACTERS)) {
        return false;
    }
    next++;
    return true;
}

bool spool_add(const Envelope *envelope, const Text *json) {
    full = full || (stored > 0 && stored + json->size > limit);
    if (full && !is_essential(envelope)) {
        feedback_log("The spool has reached HOTWASH_SPOOL_MB, so the recording has a gap until Hotwash is back.");
        return false;
    }
    bool fits = newest && newest_size < BATCH_BYTES && !strcmp(newest_session, envelope->session);
    if ((fits || begin_file(envelope->session)) && add_line(json->bytes, json->size)) {
        return true;
    }
    feedback_log("Cannot write to %s, so the recording has a gap: %s", text_string(&folder), strerror(errno));
    seal_newest();
    return false;
}

void batch_body(Text *body, const char *session, const char *messages, size_t size) {
    text_format(body, "{\"sessionId\":\"%.*s\",\"messages\":[", SESSION_CHARACTERS, session);
    text_add_bytes(body, messages, size);
    text_add(body, "]}");
}

// A crash may have left half a line, or zeros, at the end. The whole lines before that are good.
static bool lines_to_body(Text *lines, Text *body) {
    const char *session = text_string(lines);
    if (strspn(session, "0123456789abcdef") != SESSION_CHARACTERS || session[SESSION_CHARACTERS] != '\n') {
        return false;
    }
    char *messages = lines->bytes + SESSION_CHARACTERS + 1;
    size_t size = 0;
    for (char *end = messages; (end = strchr(end, '\n'));) {
        *end = ',';
        size = (size_t)(end - messages);
    }
    if (size > 0) {
        batch_body(body, session, messages, size);
    }
    return size > 0;
}

bool spool_oldest(Text *body) {
    while (oldest < next) {
        if (oldest + 1 == next) {
            seal_newest();
        }
        FILE *file = platform_open(path_of(oldest).bytes, 'r');
        if (!file && errno != ENOENT) {
            feedback_log("Cannot read %s: %s", path_of(oldest).bytes, strerror(errno));
            return false;
        }
        Text lines = {0};
        bool usable = file && text_add_file(&lines, file, LARGEST_FILE) && lines_to_body(&lines, body);
        bool out_of_memory = lines.failed || body->failed;
        text_free(&lines);
        if (usable || out_of_memory) {
            return !out_of_memory;
        }
        feedback_log("Skipping files in %s that are damaged or missing.", text_string(&folder));
        feedback_ask_for_resend();
        spool_remove_oldest();
    }
    return false;
}

void spool_remove_oldest(void) {
    uint64_t size = size_of(oldest);
    platform_remove(path_of(oldest++).bytes);
    stored = oldest == next || size > stored ? 0 : stored - size;
    full = false;
}

uint64_t spool_bytes(void) {
    return stored;
}
