// Loads an extension as the game does, and calls it for each request on standard input.
//
//   host LIBRARY [OUTPUT_BYTES]
//
// Requests and results end in NUL. A result is the call's nanoseconds, a space and the answer. The first is the
// extension's version.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef void (*Function)(void);
typedef void (*Extension)(char *output, int capacity, const char *request);
typedef void (*Version)(char *output, int capacity);

enum { OUTPUT_BYTES = 10240, VERSION_BYTES = 32, LARGEST_REQUEST = 8 << 20 };

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

static void *load(const char *path) {
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    return LoadLibraryA(path);
}

static Function find(void *library, const char *name) {
    return (Function)GetProcAddress(library, name);
}

static void unload(void *library) {
    FreeLibrary(library);
}

static double nanoseconds(void) {
    LARGE_INTEGER ticks;
    LARGE_INTEGER each_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&each_second);
    return 1e9 * (double)ticks.QuadPart / (double)each_second.QuadPart;
}
#else
#include <dlfcn.h>
#include <time.h>

static void *load(const char *path) {
    return dlopen(path, RTLD_NOW);
}

static Function find(void *library, const char *name) {
    return __extension__(Function) dlsym(library, name);
}

static void unload(void *library) {
    dlclose(library);
}

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e9 * (double)now.tv_sec + (double)now.tv_nsec;
}
#endif

// An allocation of its exact size, so that the address sanitizer sees any reading past its end, or afterwards.
static char *read_request(void) {
    static char buffer[LARGEST_REQUEST];
    size_t size = 0;
    for (int next; size < sizeof buffer && (next = getchar()) != EOF;) {
        buffer[size++] = (char)next;
        if (next == '\0') {
            return strdup(buffer);
        }
    }
    return NULL;
}

static void write_result(double duration, const char *answer) {
    printf("%.0f %s%c", duration, answer, '\0');
    fflush(stdout);
}

int main(int count, char **arguments) {
    void *library = count > 1 ? load(arguments[1]) : NULL;
    Extension extension = library ? (Extension)find(library, "RVExtension") : NULL;
    Version version = library ? (Version)find(library, "RVExtensionVersion") : NULL;
    int capacity = count > 2 ? atoi(arguments[2]) : OUTPUT_BYTES;
    char *output = extension && version && capacity > 0 ? malloc((size_t)capacity) : NULL;
    if (!output) {
        fputs("Usage: host LIBRARY [OUTPUT_BYTES], with a library that loads and exports RVExtension\n", stderr);
        return 2;
    }

    char name[VERSION_BYTES];
    version(name, sizeof name);
    write_result(0, name);
    for (char *request; (request = read_request()); free(request)) {
        memset(output, '?', (size_t)capacity);
        double start = nanoseconds();
        extension(output, capacity, request);
        write_result(nanoseconds() - start, output);
    }
    free(output);
    unload(library);
    return 0;
}
