// What the extension has to tell the scripts, which collect it with their next call. Any thread may post.
#pragma once

#include "text.h"

enum { LINE_BYTES = 600, REPLY_BYTES = 4096 };

// A line for the game's log. One that repeats the previous line is left out.
PRINTF_LIKE(1) void bulletin_log(const char *format, ...);
bool bulletin_take_line(char line[LINE_BYTES]);

// Messages were lost, so the scripts must describe everything again.
void bulletin_ask_for_resend(void);
bool bulletin_take_resend(void);

void bulletin_keep_reply(const char *body);
void bulletin_last_reply(char body[REPLY_BYTES]);
