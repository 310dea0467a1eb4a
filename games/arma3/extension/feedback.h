// What the extension has to tell the scripts, which collect it with their next call. Any thread may post.
#pragma once

#include "text.h"

enum { LINE_BYTES = 600, REPLY_BYTES = 4096 };

// A line for the game's log. One that repeats the previous line is left out.
PRINTF_LIKE(1) void feedback_log(const char *format, ...);
bool feedback_take_line(char line[LINE_BYTES]);

// Messages were lost, so the scripts must describe everything again.
void feedback_ask_for_resend(void);
bool feedback_take_resend(void);

void feedback_keep_reply(const char *body);
void feedback_last_reply(char body[REPLY_BYTES]);
