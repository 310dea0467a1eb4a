// The mod's report on itself. Each replaces the one before, so it is tried once and never spooled.
#pragma once

#include "text.h"

// Takes the scripts' keys and values, and adds what only the extension knows. False if they are malformed.
bool diagnostics_post(const char *payload);
// Moves the waiting report into an empty text. False if there is none.
bool diagnostics_take(Text *body);

// Messages that will never reach Hotwash. For any thread.
void diagnostics_count_loss(void);
unsigned diagnostics_losses(void);
void diagnostics_forget_losses(void);
