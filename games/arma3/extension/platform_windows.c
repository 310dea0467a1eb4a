#include "platform.h"

#include "wide_windows.h"

#include <bcrypt.h>
#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>

static SRWLOCK lock = SRWLOCK_INIT;

Wide widen(const char *text) {
    Wide wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.characters, WIDE_CHARACTERS)) {
        wide.characters[0] = 0;
    }
    return wide;
}

static void add_narrow(Text *text, const wchar_t *wide) {
    char bytes[3 * WIDE_CHARACTERS];
    text_add(text, WideCharToMultiByte(CP_UTF8, 0, wide, -1, bytes, sizeof bytes, NULL, NULL) ? bytes : "");
}

static HMODULE pinned_library(void) {
    HMODULE library = NULL;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN, (LPCWSTR)&lock,
                       &library);
    return library;
}

static DWORD WINAPI run_thread(void *run) {
    ((void (*)(void))run)();
    return 0;
}

bool platform_start_thread(void (*run)(void)) {
    HANDLE thread = pinned_library() ? CreateThread(NULL, 0, run_thread, (void *)run, 0, NULL) : NULL;
    return thread && CloseHandle(thread);
}

void platform_lock(void) {
    AcquireSRWLockExclusive(&lock);
}

void platform_unlock(void) {
    ReleaseSRWLockExclusive(&lock);
}

uint64_t platform_steady_milliseconds(void) {
    return GetTickCount64();
}

uint64_t platform_unix_milliseconds(void) {
    const uint64_t from_1601_to_1970 = 11644473600000;
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    return ((uint64_t)now.dwHighDateTime << 32 | now.dwLowDateTime) / 10000 - from_1601_to_1970;
}

bool platform_random(unsigned char *bytes, size_t size) {
    return BCryptGenRandom(NULL, bytes, (ULONG)size, BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0;
}

void platform_library_path(Text *path) {
    Wide found = {0};
    GetModuleFileNameW(pinned_library(), found.characters, WIDE_CHARACTERS - 1);
    add_narrow(path, found.characters);
}

void platform_environment(const char *name, Text *value) {
    Wide found = {0};
    GetEnvironmentVariableW(widen(name).characters, found.characters, WIDE_CHARACTERS - 1);
    add_narrow(value, found.characters);
}

bool platform_is_utf8(const char *text) {
    return MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, NULL, 0) > 0;
}

bool platform_is_absolute(const char *path) {
    return path[0] == '/' || path[0] == '\\' || (path[0] && path[1] == ':');
}

FILE *platform_open(const char *path, char mode) {
    return _wfopen(widen(path).characters, mode == 'r' ? L"rbN" : L"wbN");
}

bool platform_remove(const char *path) {
    return _wremove(widen(path).characters) == 0;
}

void platform_make_folder(const char *path) {
    _wmkdir(widen(path).characters);
}

void platform_list(const char *folder, void (*visit)(const char *name)) {
    Text pattern = {0};
    text_format(&pattern, "%s\\*", folder);
    WIN32_FIND_DATAW entry;
    HANDLE listing = FindFirstFileW(widen(text_string(&pattern)).characters, &entry);
    text_free(&pattern);
    if (listing == INVALID_HANDLE_VALUE) {
        return;
    }
    do {
        Text name = {0};
        add_narrow(&name, entry.cFileName);
        visit(text_string(&name));
        text_free(&name);
    } while (FindNextFileW(listing, &entry));
    FindClose(listing);
}

Claim platform_claim(const char *path) {
    if (_wsopen(widen(path).characters, _O_RDWR | _O_CREAT | _O_NOINHERIT, _SH_DENYRW, _S_IREAD | _S_IWRITE) >= 0) {
        return CLAIM_WON;
    }
    return _doserrno == ERROR_SHARING_VIOLATION ? CLAIM_TAKEN : CLAIM_FAILED;
}

bool platform_launch(const char *command, const char *folder, const char *log) {
    Wide whole_log = {0};
    GetFullPathNameW(widen(log).characters, WIDE_CHARACTERS, whole_log.characters, NULL);
    // The shell opens the log, since handing it over would hand over the game's sockets too.
    Text line = {0};
    text_format(&line, "cmd.exe /d /s /c \"%s >\"", command);
    add_narrow(&line, whole_log.characters);
    text_add(&line, "\" 2>&1\"");
    Wide wide_line = widen(text_string(&line));
    text_free(&line);

    Wide shell = {0};
    GetSystemDirectoryW(shell.characters, MAX_PATH);
    lstrcatW(shell.characters, L"\\cmd.exe");
    STARTUPINFOW startup = {.cb = sizeof startup};
    PROCESS_INFORMATION process;
    if (!CreateProcessW(shell.characters, wide_line.characters, NULL, NULL, FALSE,
                        CREATE_NO_WINDOW | CREATE_NEW_PROCESS_GROUP, NULL, widen(folder).characters, &startup,
                        &process)) {
        errno = GetLastError() == ERROR_ACCESS_DENIED ? EACCES : ENOENT;
        return false;
    }
    CloseHandle(process.hThread);
    CloseHandle(process.hProcess);
    return true;
}
