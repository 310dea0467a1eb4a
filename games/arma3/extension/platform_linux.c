#define _GNU_SOURCE
#include "platform.h"

#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

// The newest versions of these would keep the library from loading on a host with glibc 2.33 or older.
#if defined(__x86_64__) && !defined(__SANITIZE_THREAD__) && !defined(__SANITIZE_ADDRESS__)
__asm__(".symver pthread_create,pthread_create@GLIBC_2.2.5");
__asm__(".symver pthread_detach,pthread_detach@GLIBC_2.2.5");
__asm__(".symver dladdr,dladdr@GLIBC_2.2.5");
#endif

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static void *run_thread(void *run) {
    // Signals are the game's to handle.
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);
    ((void (*)(void))run)();
    return NULL;
}

bool platform_start_thread(void (*run)(void)) {
    pthread_t thread;
    return pthread_create(&thread, NULL, run_thread, (void *)run) == 0 && pthread_detach(thread) == 0;
}

void platform_lock(void) {
    pthread_mutex_lock(&lock);
}

void platform_unlock(void) {
    pthread_mutex_unlock(&lock);
}

static uint64_t milliseconds_of(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

uint64_t platform_steady_milliseconds(void) {
    return milliseconds_of(CLOCK_MONOTONIC);
}

uint64_t platform_unix_milliseconds(void) {
    return milliseconds_of(CLOCK_REALTIME);
}

bool platform_random(unsigned char *bytes, size_t size) {
    return getrandom(bytes, size, 0) == (ssize_t)size;
}

void platform_library_path(Text *path) {
    Dl_info library;
    text_add(path, dladdr(&lock, &library) ? library.dli_fname : "");
}

void platform_environment(const char *name, Text *value) {
    const char *found = getenv(name);
    text_add(value, found ? found : "");
}

bool platform_is_utf8(const char *text) {
    // This conversion is built into glibc, so it needs none of the host's locales.
    static iconv_t decoder;
    decoder = decoder ? decoder : iconv_open("WCHAR_T", "UTF-8");
    for (size_t left = strlen(text); left > 0;) {
        char decoded[1024];
        char *end = decoded;
        size_t room = sizeof decoded;
        if (iconv(decoder, (char **)&text, &left, &end, &room) == (size_t)-1 && errno != E2BIG) {
            return false;
        }
    }
    return true;
}

bool platform_is_absolute(const char *path) {
    return path[0] == '/';
}

FILE *platform_open(const char *path, char mode) {
    return fopen(path, mode == 'r' ? "re" : "we");
}

bool platform_remove(const char *path) {
    return unlink(path) == 0;
}

void platform_make_folder(const char *path) {
    mkdir(path, 0700);
}

void platform_list(const char *folder, void (*visit)(const char *name)) {
    DIR *listing = opendir(folder);
    if (listing) {
        for (const struct dirent *entry; (entry = readdir(listing));) {
            visit(entry->d_name);
        }
        closedir(listing);
    }
}

Claim platform_claim(const char *path) {
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (file < 0) {
        return CLAIM_FAILED;
    }
    if (flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(file);
        return CLAIM_TAKEN;
    }
    return CLAIM_WON;
}

static posix_spawn_file_actions_t launch_actions;

static void close_in_child(const char *name) {
    uint64_t descriptor;
    if (read_digits(&name, &descriptor) && descriptor > STDERR_FILENO) {
        posix_spawn_file_actions_addclose(&launch_actions, (int)descriptor);
    }
}

bool platform_launch(const char *command, const char *folder, const char *log) {
    posix_spawn_file_actions_init(&launch_actions);
    platform_list("/proc/self/fd", close_in_child);
    posix_spawn_file_actions_addopen(&launch_actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&launch_actions, STDOUT_FILENO, log, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_adddup2(&launch_actions, STDOUT_FILENO, STDERR_FILENO);

    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);

    // The outer shell returns at once, so the game is left with no child.
    const char *words[] = {"sh", "-c", "cd -- \"$1\" && { /bin/sh -c \"$2\" & }", "sh", folder, command, NULL};
    pid_t shell;
    errno = posix_spawn(&shell, "/bin/sh", &launch_actions, &attributes, (char *const *)words, environ);
    bool started = errno == 0;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&launch_actions);
    if (started) {
        waitpid(shell, NULL, 0);
    }
    return started;
}
