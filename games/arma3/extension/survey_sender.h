// The survey's thread, which posts one request at a time, when none of the recording waits. Being a thread of its own,
// it never holds the recording up. It keeps nothing on disk, since Hotwash knows what it still lacks.
#pragma once

#include "address.h"

// A piece, as docs/reference/survey.md describes it.
typedef struct {
    int number, layer, west, south, step, columns, rows;
} Want;

typedef enum { SURVEY_OVER, SURVEY_WAITING, SURVEY_MEASURING } SurveyState;

// These two take the body over, and leave it empty. The address must not change afterwards.
bool survey_sender_begin(const Address *address, Text *body);
void survey_sender_post(Text *body);
void survey_sender_stop(void);

// What the scripts are to do now.
SurveyState survey_sender_state(Want *want);
// Whether the survey is over because Hotwash needs no more, and not because it failed.
bool survey_sender_is_complete(void);
