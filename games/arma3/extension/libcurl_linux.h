// The system's libcurl. It is loaded when first needed, so that without it the extension still loads, spools, and says
// what to install.
#pragma once

#include <curl/curl.h>
#include <stdbool.h>

// The newest of these, multi_wait, came with libcurl 7.28.
#define LIBCURL_FUNCTIONS(EACH)                                                                                        \
    EACH(global_init);                                                                                                 \
    EACH(easy_init);                                                                                                   \
    EACH(easy_setopt);                                                                                                 \
    EACH(easy_getinfo);                                                                                                \
    EACH(easy_strerror);                                                                                               \
    EACH(easy_cleanup);                                                                                                \
    EACH(slist_append);                                                                                                \
    EACH(slist_free_all);                                                                                              \
    EACH(multi_init);                                                                                                  \
    EACH(multi_add_handle);                                                                                            \
    EACH(multi_perform);                                                                                               \
    EACH(multi_wait);                                                                                                  \
    EACH(multi_info_read);                                                                                             \
    EACH(multi_remove_handle)

typedef struct {
#define DECLARE(name) __typeof__(curl_##name) *name
    LIBCURL_FUNCTIONS(DECLARE);
#undef DECLARE
} Libcurl;

// A thread may use the library only between these two, and only briefly. Once the process exits, entering never
// returns.
void libcurl_enter(void);
void libcurl_leave(void);

// Gives NULL if it is not installed, and then looks again the next time.
const Libcurl *libcurl_load(void);
