// A random id that tells this game server from another of the same name.
#pragma once

#include "queue.h"

// Reads the id from a folder that this process alone holds, or makes one and stores it there. Call it once, at the
// start.
void installation_open(const char *folder);
// Empty if the system gave no random bytes.
const char *installation_id(void);

// Fills in SESSION_CHARACTERS random hexadecimal digits and a terminator.
bool random_id(char *id);
