#include "http.h"

#include "wide_windows.h"

#include <winhttp.h>

#ifndef WINHTTP_FLAG_SECURE_PROTOCOL_TLS1_3
#define WINHTTP_FLAG_SECURE_PROTOCOL_TLS1_3 0x2000
#endif

enum { BLOCK_BYTES = 64 << 10 };

typedef struct {
    const Address *address;
    const char *path;
    const Text *body;
    // What Windows found wrong with the certificate, as WINHTTP_CALLBACK_STATUS_FLAG bits.
    DWORD objections;
    Reply reply;
} Exchange;

// Windows gives the cause as a flag to the callback, or as the error. Wine gives neither.
static const struct {
    DWORD flag;
    DWORD error;
    const char *words;
} OBJECTIONS[] = {
    {WINHTTP_CALLBACK_STATUS_FLAG_CERT_REVOKED, ERROR_WINHTTP_SECURE_CERT_REVOKED, "it is revoked"},
    {WINHTTP_CALLBACK_STATUS_FLAG_CERT_DATE_INVALID, ERROR_WINHTTP_SECURE_CERT_DATE_INVALID,
     "it has expired, or is not yet valid"},
    {WINHTTP_CALLBACK_STATUS_FLAG_CERT_CN_INVALID, ERROR_WINHTTP_SECURE_CERT_CN_INVALID, "it is for another host name"},
    {WINHTTP_CALLBACK_STATUS_FLAG_INVALID_CA, ERROR_WINHTTP_SECURE_INVALID_CA, "Windows does not trust its issuer"},
    {WINHTTP_CALLBACK_STATUS_FLAG_CERT_WRONG_USAGE, ERROR_WINHTTP_SECURE_CERT_WRONG_USAGE, "it is not for a server"},
    {WINHTTP_CALLBACK_STATUS_FLAG_INVALID_CERT, ERROR_WINHTTP_SECURE_INVALID_CERT, "it is not valid"},
};

static void CALLBACK note_objections(HINTERNET request, DWORD_PTR exchange, DWORD status, void *flags, DWORD size) {
    (void)request;
    if (exchange && status == WINHTTP_CALLBACK_STATUS_SECURE_FAILURE && size >= sizeof(DWORD)) {
        ((Exchange *)exchange)->objections |= *(DWORD *)flags;
    }
}

static bool set_option(HINTERNET handle, DWORD option, DWORD value) {
    return WinHttpSetOption(handle, option, &value, sizeof value);
}

// One for the process, since it holds the open connections.
static HINTERNET shared_session(void) {
    static SRWLOCK opening = SRWLOCK_INIT;
    static HINTERNET session;
    AcquireSRWLockExclusive(&opening);
    if (!session && (session = WinHttpOpen(L"" HTTP_USER_AGENT, WINHTTP_ACCESS_TYPE_NO_PROXY, NULL, NULL, 0))) {
        const int limit = HTTP_SILENCE_MILLISECONDS;
        WinHttpSetTimeouts(session, limit, limit, limit, limit);
        WinHttpSetStatusCallback(session, note_objections, WINHTTP_CALLBACK_FLAG_SECURE_FAILURE, 0);
        // A Windows that does not know TLS 1.3 refuses the second.
        set_option(session, WINHTTP_OPTION_SECURE_PROTOCOLS, WINHTTP_FLAG_SECURE_PROTOCOL_TLS1_2);
        set_option(session, WINHTTP_OPTION_SECURE_PROTOCOLS,
                   WINHTTP_FLAG_SECURE_PROTOCOL_TLS1_2 | WINHTTP_FLAG_SECURE_PROTOCOL_TLS1_3);
    }
    HINTERNET opened = session;
    ReleaseSRWLockExclusive(&opening);
    return opened;
}

static HINTERNET open_request(HINTERNET host, const Exchange *exchange) {
    Text target = {0};
    text_format(&target, "%s%s", exchange->address->prefix, exchange->path);
    Wide wide_target = widen(text_string(&target));
    text_free(&target);
    return WinHttpOpenRequest(host, exchange->body ? L"POST" : L"GET", wide_target.characters, NULL, NULL, NULL,
                              exchange->address->secure ? WINHTTP_FLAG_SECURE : 0);
}

static bool send_head(HINTERNET request, Exchange *exchange) {
    Text headers = {0};
    text_add(&headers, exchange->body ? "Content-Type: application/json\r\n" : "");
    if (exchange->address->key[0]) {
        text_format(&headers, "Authorization: Bearer %s\r\n", exchange->address->key);
    }
    Wide wide = widen(text_string(&headers));
    text_free(&headers);
    return set_option(request, WINHTTP_OPTION_DISABLE_FEATURE,
                      WINHTTP_DISABLE_REDIRECTS | WINHTTP_DISABLE_COOKIES | WINHTTP_DISABLE_AUTHENTICATION) &&
           WinHttpSendRequest(request, wide.characters[0] ? wide.characters : NULL, (DWORD)lstrlenW(wide.characters),
                              NULL, 0, exchange->body ? (DWORD)exchange->body->size : 0, (DWORD_PTR)exchange);
}

// In blocks, since the time limit is for each call, and a slow line is not a silent one.
static bool send_body(HINTERNET request, const Text *body) {
    DWORD sent = 0;
    for (size_t done = 0; body && done < body->size; done += sent) {
        size_t left = body->size - done;
        if (!WinHttpWriteData(request, body->bytes + done, left < BLOCK_BYTES ? (DWORD)left : BLOCK_BYTES, &sent)) {
            return false;
        }
    }
    return true;
}

static bool receive(HINTERNET request, Reply *reply) {
    DWORD status = 0;
    DWORD size = sizeof status;
    if (!WinHttpReceiveResponse(request, NULL) ||
        !WinHttpQueryHeaders(request, WINHTTP_QUERY_STATUS_CODE | WINHTTP_QUERY_FLAG_NUMBER, NULL, &status, &size,
                             NULL)) {
        return false;
    }
    while (size > 0 && reply->body.size <= HTTP_LARGEST_REPLY && !reply->body.failed) {
        char block[4096];
        if (!WinHttpReadData(request, block, sizeof block, &size)) {
            return false;
        }
        text_add_bytes(&reply->body, block, size);
    }
    reply->status = (int)status;
    SetLastError(ERROR_WINHTTP_INVALID_SERVER_RESPONSE);
    return status > 0;
}

static const char *fault_of(DWORD error) {
    switch (error) {
    case ERROR_WINHTTP_NAME_NOT_RESOLVED:
        return FAULT_UNRESOLVED;
    case ERROR_WINHTTP_CANNOT_CONNECT:
        return FAULT_NO_LISTENER;
    case ERROR_WINHTTP_TIMEOUT:
    case WSAETIMEDOUT:
        return FAULT_SILENT;
    case ERROR_WINHTTP_CONNECTION_ERROR:
    case WSAECONNABORTED:
    case WSAECONNRESET:
        return FAULT_BROKEN;
    case ERROR_WINHTTP_INVALID_SERVER_RESPONSE:
        return FAULT_BROKEN ", or " FAULT_NOT_HTTP;
    case ERROR_WINHTTP_SECURE_FAILURE:
    case ERROR_WINHTTP_SECURE_CHANNEL_ERROR:
        return FAULT_HANDSHAKE ", and that its certificate is trusted, not expired, and for this host name";
    default:
        return NULL;
    }
}

static void explain(Exchange *exchange, DWORD error) {
    Reply *reply = &exchange->reply;
    for (size_t i = 0; i < sizeof OBJECTIONS / sizeof *OBJECTIONS; i++) {
        if (exchange->objections & OBJECTIONS[i].flag || error == OBJECTIONS[i].error) {
            snprintf(reply->fault, sizeof reply->fault, FAULT_CERTIFICATE " (%s)", OBJECTIONS[i].words);
            return;
        }
    }
    if (fault_of(error)) {
        snprintf(reply->fault, sizeof reply->fault, "%s", fault_of(error));
    } else {
        snprintf(reply->fault, sizeof reply->fault, "WinHTTP gave error %lu", error);
    }
}

static DWORD WINAPI run(void *given) {
    Exchange *exchange = given;
    const Address *address = exchange->address;
    HINTERNET session = shared_session();
    HINTERNET host = session ? WinHttpConnect(session, widen(address->host).characters, address->port, 0) : NULL;
    HINTERNET request = host ? open_request(host, exchange) : NULL;
    if (!request || !send_head(request, exchange)) {
        explain(exchange, GetLastError());
    } else {
        DWORD unsent = send_body(request, exchange->body) ? 0 : GetLastError();
        // A refusal may come before the body has gone, so it is read even if the writing failed.
        if (unsent == ERROR_WINHTTP_TIMEOUT || !receive(request, &exchange->reply)) {
            explain(exchange, unsent ? unsent : GetLastError());
        }
    }
    if (request) {
        WinHttpCloseHandle(request);
    }
    if (host) {
        WinHttpCloseHandle(host);
    }
    return 0;
}

// WinHTTP blocks, so it gets a thread of its own.
Reply http_exchange(const Address *address, const char *path, const Text *body, void (*while_waiting)(void)) {
    Exchange exchange = {.address = address, .path = path, .body = body};
    HANDLE thread = CreateThread(NULL, 0, run, &exchange, 0, NULL);
    if (!thread) {
        return (Reply){.fault = "the system would not start a thread"};
    }
    do {
        while_waiting();
    } while (WaitForSingleObject(thread, HTTP_SLICE_MILLISECONDS) == WAIT_TIMEOUT);
    CloseHandle(thread);
    return exchange.reply;
}
