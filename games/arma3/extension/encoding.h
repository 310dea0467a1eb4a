#pragma once

#include "text.h"

// Converts text however an editor saved it: UTF-8, UTF-16 or UTF-32, with or without a byte order mark, or
// Windows-1252. The mark and the Ctrl-Z of old tools go, and a no-break space becomes a space.
void encoding_to_utf8(const Text *saved, Text *utf8);
