#include "survey_sender.h"

#include "feedback.h"
#include "http.h"
#include "platform.h"
#include "sender.h"

#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

enum { POLL_MILLISECONDS = 20, FIRST_RETRY_MILLISECONDS = 500, LAST_RETRY_MILLISECONDS = 120000 };
enum { OUTLINE = 0, FEATURES = 2, MOST_A_SIDE = 64, LARGEST_NUMBER = 10000000 };

typedef enum { AGAIN, WANTED, COMPLETE, REFUSED, UNSUPPORTED } Outcome;

static const Address *hotwash;

// Shared under the lock. Each request has a turn, so that the reply to an earlier mission's is not taken for this
// one's.
static Text outgoing;
static unsigned turn;
static SurveyState state;
static Want wanted;
static atomic_bool begun;
static atomic_bool complete;

static void hand_over(Text *body, SurveyState next) {
    platform_lock();
    Text stale = outgoing;
    outgoing = *body;
    turn++;
    complete = false;
    state = next;
    begun = begun && next != SURVEY_OVER;
    platform_unlock();
    *body = (Text){0};
    text_free(&stale);
}

// Gives the present turn, and its request unless that has been collected already.
static unsigned collect(Text *body) {
    platform_lock();
    unsigned present = turn;
    *body = outgoing;
    outgoing = (Text){0};
    platform_unlock();
    return present;
}

static bool is_current(unsigned mine) {
    platform_lock();
    bool current = turn == mine;
    platform_unlock();
    return current;
}

static bool read_number(const char **cursor, int *number, char following) {
    bool negative = **cursor == '-';
    *cursor += negative;
    uint64_t size = 0;
    bool valid = read_digits(cursor, &size) && size <= LARGEST_NUMBER && *(*cursor)++ == following;
    *number = !valid ? 0 : negative ? -(int)size : (int)size;
    return valid;
}

static bool read_want(const char *cursor, Want *want) {
    bool whole = read_number(&cursor, &want->number, ',') && read_number(&cursor, &want->layer, ',') &&
                 read_number(&cursor, &want->west, ',') && read_number(&cursor, &want->south, ',') &&
                 read_number(&cursor, &want->step, ',') && read_number(&cursor, &want->columns, ',') &&
                 read_number(&cursor, &want->rows, ']');
    bool fits = want->step > 0 && want->columns > 0 && want->columns <= MOST_A_SIDE && want->rows > 0 &&
                want->rows <= MOST_A_SIDE;
    return whole && (want->layer == OUTLINE || (fits && want->layer > OUTLINE && want->layer <= FEATURES));
}

static Outcome judge(const Reply *reply, Want *want) {
    const char *answer = text_string(&reply->body);
    const char *opening = "\"want\":[";
    const char *found = reply->status == 200 ? strstr(answer, opening) : NULL;
    if (found) {
        found += strlen(opening);
        return *found == ']' ? COMPLETE : read_want(found, want) ? WANTED : UNSUPPORTED;
    }
    return reply->status == 404 || (reply->status >= 400 && strstr(answer, "\"retry\":false")) ? REFUSED : AGAIN;
}

static void conclude(unsigned mine, Outcome outcome, int status, const Want *want) {
    if (!is_current(mine)) {
        return;
    }
    // The line comes first, since the scripts collect none of the survey's once they know that it is over.
    if (outcome == WANTED && !begun) {
        feedback_log("Survey started: Hotwash has no map of this terrain yet.");
    } else if (outcome == COMPLETE && begun) {
        feedback_log("Survey ended: Hotwash needs no more of the terrain.");
    } else if (outcome == REFUSED) {
        feedback_log("No survey in this mission: the answer has status %d.", status);
    } else if (outcome == UNSUPPORTED) {
        feedback_log("No survey in this mission: Hotwash asks for what this mod cannot measure.");
    }
    platform_lock();
    if (turn == mine) {
        begun = outcome == WANTED;
        complete = outcome == COMPLETE;
        state = begun ? SURVEY_MEASURING : SURVEY_OVER;
        wanted = *want;
    }
    platform_unlock();
}

static void idle(void) {
}

// A failure is not logged, since the sender reports an outage.
static void deliver(unsigned mine, const Text *body) {
    uint64_t due = 0;
    for (unsigned retry = FIRST_RETRY_MILLISECONDS; is_current(mine); usleep(POLL_MILLISECONDS * 1000)) {
        if (sender_backlog() > 0 || platform_steady_milliseconds() < due) {
            continue;
        }
        Reply reply = http_exchange(hotwash, "/api/session/survey", body, idle);
        Want want = {0};
        Outcome outcome = judge(&reply, &want);
        text_free(&reply.body);
        if (outcome != AGAIN) {
            conclude(mine, outcome, reply.status, &want);
            return;
        }
        due = platform_steady_milliseconds() + retry;
        retry = 2 * retry < LAST_RETRY_MILLISECONDS ? 2 * retry : LAST_RETRY_MILLISECONDS;
    }
}

static void run(void) {
    for (;; usleep(POLL_MILLISECONDS * 1000)) {
        Text body;
        unsigned mine = collect(&body);
        if (body.size) {
            deliver(mine, &body);
        }
        text_free(&body);
    }
}

bool survey_sender_begin(const Address *address, Text *body) {
    static bool running;
    if (!running) {
        hotwash = address;
        running = platform_start_thread(run);
    }
    survey_sender_post(body);
    return running;
}

void survey_sender_post(Text *body) {
    hand_over(body, SURVEY_WAITING);
}

void survey_sender_stop(void) {
    hand_over(&(Text){0}, SURVEY_OVER);
}

bool survey_sender_is_complete(void) {
    return complete;
}

SurveyState survey_sender_state(Want *want) {
    platform_lock();
    SurveyState present = state;
    *want = wanted;
    platform_unlock();
    return present;
}
