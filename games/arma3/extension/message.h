// Turns what SQF's `str` prints into a message of the feed, so that the game spends no time on JSON.
#pragma once

#include "queue.h"

// The payload is an array of keys and values in turn, and so is every array within it that begins with a string.
// If that string is empty, the rest of the array is a list.
// Adds one line of JSON without its line break, or gives false if the payload is malformed.
bool message_to_json(const Envelope *envelope, const char *payload, Text *json);

// Adds an array as an object if it is keyed. If it is not, no array within it becomes an object either.
bool array_to_json(const char *payload, bool keyed, Text *json);
