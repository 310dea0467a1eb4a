// Gathers what the scripts measure of the terrain into the survey's requests. For the game's thread alone.
#pragma once

#include "settings.h"

// Takes what follows "survey " in a script's request, and adds the value to the answer.
void survey_serve(const char *request, const Settings *settings, Text *answer);
// Forgets what has been measured, as a mission ends.
void survey_stop(void);
