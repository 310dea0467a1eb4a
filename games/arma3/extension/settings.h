// The mod's settings file. Nothing that a script says can change these.
#pragma once

#include "address.h"

enum { VALUE_BYTES = 2048, LABEL_BYTES = 256 };

typedef struct {
    Address address;
    unsigned sample_milliseconds;
    unsigned heartbeat_milliseconds;
    uint64_t spool_bytes;
    bool survey;
    bool probe;
    bool chat;
    bool notice;
    unsigned least_players;
    char excluded_classes[VALUE_BYTES];
    char excluded_markers[VALUE_BYTES];
    char server_id[LABEL_BYTES];
    char tag[LABEL_BYTES];
    char launch[VALUE_BYTES];
    // Where the file lies. Relative paths and the launch command start here.
    char folder[VALUE_BYTES];
    char spool_folder[2 * VALUE_BYTES];
} Settings;

// Logs the file, line and cause if it fails. No value is logged, since any may be a misplaced key.
bool settings_read(Settings *settings);
