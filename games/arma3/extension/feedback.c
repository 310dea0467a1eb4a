#include "feedback.h"

#include "platform.h"

#include <stdarg.h>
#include <stdatomic.h>
#include <string.h>

enum { LINES = 32 };

static char lines[LINES][LINE_BYTES];
static size_t posted;
static size_t taken;
static char reply[REPLY_BYTES];
static atomic_bool resend;

void feedback_log(const char *format, ...) {
    char line[LINE_BYTES] = "";
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);

    platform_lock();
    if (posted == 0 || strcmp(line, lines[(posted - 1) % LINES]) != 0) {
        memcpy(lines[posted++ % LINES], line, sizeof line);
        if (posted - taken > LINES) {
            taken++;
        }
    }
    platform_unlock();
}

bool feedback_take_line(char line[LINE_BYTES]) {
    platform_lock();
    bool waiting = taken < posted;
    if (waiting) {
        memcpy(line, lines[taken++ % LINES], LINE_BYTES);
    }
    platform_unlock();
    return waiting;
}

void feedback_ask_for_resend(void) {
    resend = true;
}

bool feedback_take_resend(void) {
    return atomic_exchange(&resend, false);
}

void feedback_keep_reply(const char *body) {
    platform_lock();
    snprintf(reply, sizeof reply, "%s", body);
    platform_unlock();
}

void feedback_last_reply(char body[REPLY_BYTES]) {
    platform_lock();
    memcpy(body, reply, sizeof reply);
    platform_unlock();
}
