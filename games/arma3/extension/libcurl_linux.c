#include "libcurl_linux.h"

#include "platform.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

// The newest versions of these would keep the library from loading on a host with glibc 2.33 or older.
#if defined(__x86_64__) && !defined(__SANITIZE_THREAD__) && !defined(__SANITIZE_ADDRESS__)
__asm__(".symver dlopen,dlopen@GLIBC_2.2.5");
__asm__(".symver dlsym,dlsym@GLIBC_2.2.5");
#endif

enum { EXIT_WAIT_MILLISECONDS = 500, OPENSSL_INIT_NO_ATEXIT = 0x80000 };

static atomic_bool exiting;
static atomic_int users;

void libcurl_enter(void) {
    users++;
    if (exiting) {
        users--;
        for (;;) {
            pause();
        }
    }
}

void libcurl_leave(void) {
    users--;
}

// The TLS library frees its state when the process exits, which would crash a thread in the middle of a handshake.
static void shut_out_users(void) {
    bool first = !atomic_exchange(&exiting, true);
    uint64_t deadline = platform_steady_milliseconds() + EXIT_WAIT_MILLISECONDS;
    while (first && users > 0 && platform_steady_milliseconds() < deadline) {
        usleep(1000);
    }
}

__attribute__((constructor)) static void watch_for_exit(void) {
    atexit(shut_out_users);
}

// Exit handlers run last first, so OpenSSL's would run before the one above.
static void forbid_openssl_cleanup(void *library) {
    int (*initialise)(uint64_t, const void *) = dlsym(library, "OPENSSL_init_crypto");
    if (initialise) {
        initialise(OPENSSL_INIT_NO_ATEXIT, NULL);
    }
}

static bool load(const char *file, Libcurl *curl) {
    void *library = dlopen(file, RTLD_NOW | RTLD_LOCAL);
    bool whole = library != NULL;
#define FIND(name) whole = whole && (curl->name = dlsym(library, "curl_" #name))
    LIBCURL_FUNCTIONS(FIND);
#undef FIND
    if (!whole) {
        return false;
    }
    forbid_openssl_cleanup(library);
    if (curl->global_init(CURL_GLOBAL_DEFAULT) != CURLE_OK) {
        return false;
    }
    // Again, to come before any handler that was added all the same, as by OpenSSL 1.1.0.
    watch_for_exit();
    return true;
}

const Libcurl *libcurl_load(void) {
    static pthread_mutex_t loading = PTHREAD_MUTEX_INITIALIZER;
    static Libcurl curl;
    static bool loaded;
    pthread_mutex_lock(&loading);
    // The second is what git and others bring to a Debian that has no curl.
    loaded = loaded || load("libcurl.so.4", &curl) || load("libcurl-gnutls.so.4", &curl);
    const Libcurl *found = loaded ? &curl : NULL;
    pthread_mutex_unlock(&loading);
    return found;
}
