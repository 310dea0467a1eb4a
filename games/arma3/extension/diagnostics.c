#include "diagnostics.h"

#include "installation.h"
#include "message.h"
#include "platform.h"

#include <stdatomic.h>
#include <string.h>

// Shared under the lock.
static Text waiting;
static atomic_uint losses;

static void swap_with_waiting(Text *body) {
    platform_lock();
    Text former = waiting;
    waiting = *body;
    platform_unlock();
    *body = former;
}

bool diagnostics_post(const char *payload) {
    Text json = {0};
    Text body = {0};
    bool valid = array_to_json(payload, true, &json) && json.size > 2;
    if (valid) {
        // Hotwash takes only the numbers of a version, without a suffix.
        int numbers = (int)strspn(HOTWASH_VERSION, "0123456789.");
        text_format(&body, "{\"modVersion\":\"%.*s\",\"installationId\":\"%s\",%s", numbers, HOTWASH_VERSION,
                    installation_id(), json.bytes + 1);
        swap_with_waiting(&body);
    }
    text_free(&json);
    text_free(&body);
    return valid;
}

bool diagnostics_take(Text *body) {
    swap_with_waiting(body);
    return body->size > 0;
}

void diagnostics_count_loss(void) {
    losses++;
}

unsigned diagnostics_losses(void) {
    return losses;
}

void diagnostics_forget_losses(void) {
    losses = 0;
}
