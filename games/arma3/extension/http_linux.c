#include "http.h"

#include "libcurl_linux.h"
#include "platform.h"

#include <unistd.h>

// Before libcurl 7.62, a certificate for another name had this code of its own.
enum { OLD_WRONG_NAME = 51 };

typedef struct {
    const Libcurl *curl;
    CURL *request;
    struct curl_slist *headers;
    char detail[CURL_ERROR_SIZE];
    Reply reply;
} Exchange;

// It holds the thread's open connection.
static _Thread_local CURLM *pool;

static size_t receive(char *bytes, size_t one, size_t size, void *target) {
    Text *body = target;
    text_add_bytes(body, bytes, one * size);
    return body->failed || body->size > HTTP_LARGEST_REPLY ? 0 : size;
}

static bool add_header(Exchange *exchange, const char *header) {
    struct curl_slist *longer = exchange->curl->slist_append(exchange->headers, header);
    exchange->headers = longer ? longer : exchange->headers;
    return longer != NULL;
}

static bool prepare(Exchange *exchange, const Address *address, const char *path, const Text *body) {
#define SET(option, value) (exchange->curl->easy_setopt(exchange->request, CURLOPT_##option, value) == CURLE_OK)
    Text url = {0};
    Text key = {0};
    text_format(&url, "%s://%s%s%s", address->secure ? "https" : "http", address->authority, address->prefix, path);
    text_format(&key, "Authorization: Bearer %s", address->key);
    // An empty Expect saves a round trip before a large body, and an empty proxy overrules the environment's.
    bool ready = !url.failed && !key.failed && (!address->key[0] || add_header(exchange, key.bytes)) &&
                 add_header(exchange, "Expect:") && (!body || add_header(exchange, "Content-Type: application/json")) &&
                 SET(URL, url.bytes) && SET(HTTPHEADER, exchange->headers) && SET(USERAGENT, HTTP_USER_AGENT) &&
                 SET(PROXY, "") && SET(NOSIGNAL, 1L) && SET(HTTP_VERSION, (long)CURL_HTTP_VERSION_1_1) &&
                 SET(ERRORBUFFER, exchange->detail) && SET(WRITEFUNCTION, receive) &&
                 SET(WRITEDATA, &exchange->reply.body);
    text_free(&url);
    text_free(&key);
    if (address->secure) {
        ready = ready && SET(SSLVERSION, (long)CURL_SSLVERSION_TLSv1_2);
    }
    if (address->secure && address->ca_file[0]) {
        ready = ready && SET(CAINFO, address->ca_file);
        // This fails only where the TLS library has no such folder.
        (void)SET(CAPATH, NULL);
    }
    return ready && (!body || (SET(POSTFIELDSIZE, (long)body->size) && SET(POSTFIELDS, text_string(body))));
#undef SET
}

static CURLcode transfer(const Libcurl *curl, void (*while_waiting)(void)) {
    uint64_t last_heard = platform_steady_milliseconds();
    for (int running; curl->multi_perform(pool, &running) == CURLM_OK;) {
        if (!running) {
            const CURLMsg *done = curl->multi_info_read(pool, &running);
            return done ? done->data.result : CURLE_FAILED_INIT;
        }
        int ready = 0;
        curl->multi_wait(pool, NULL, 0, HTTP_SLICE_MILLISECONDS, &ready);
        if (ready) {
            last_heard = platform_steady_milliseconds();
        } else if (platform_steady_milliseconds() - last_heard >= HTTP_SILENCE_MILLISECONDS) {
            return CURLE_OPERATION_TIMEDOUT;
        }
        libcurl_leave();
        if (!ready) {
            // While it resolves a name, libcurl may have no socket to wait on, and then does not wait at all.
            usleep(1000);
        }
        while_waiting();
        libcurl_enter();
    }
    return CURLE_FAILED_INIT;
}

// Most of libcurl's details hold a time, which would make each attempt a new line in the log.
static const char *fault_of(const Libcurl *curl, CURLcode result, const Address *address) {
    switch (result) {
    case CURLE_COULDNT_RESOLVE_HOST:
        return FAULT_UNRESOLVED;
    case CURLE_COULDNT_CONNECT:
        return FAULT_NO_LISTENER;
    case CURLE_OPERATION_TIMEDOUT:
        return FAULT_SILENT;
    case CURLE_GOT_NOTHING:
    case CURLE_PARTIAL_FILE:
    case CURLE_SEND_ERROR:
    case CURLE_RECV_ERROR:
        return FAULT_BROKEN;
    case CURLE_UNSUPPORTED_PROTOCOL:
    case CURLE_WEIRD_SERVER_REPLY:
        return FAULT_NOT_HTTP;
    case CURLE_SSL_CONNECT_ERROR:
        return FAULT_HANDSHAKE;
    case CURLE_SSL_CACERT_BADFILE:
        return address->ca_file[0] ? "HOTWASH_CA_FILE must name a readable file of certificates in PEM form"
                                   : "this machine knows no certificate authority. Install the package ca-certificates";
    default:
        return curl->easy_strerror(result);
    }
}

static void conclude(Exchange *exchange, CURLcode result, const Address *address) {
    Reply *reply = &exchange->reply;
    long status = 0;
    exchange->curl->easy_getinfo(exchange->request, CURLINFO_RESPONSE_CODE, &status);
    // A refusal may come before the body has gone, and a page that is too long still has its status.
    if (status >= 300 || (status > 0 && (result == CURLE_OK || result == CURLE_WRITE_ERROR))) {
        reply->status = (int)status;
    } else if (result == CURLE_PEER_FAILED_VERIFICATION || (int)result == OLD_WRONG_NAME) {
        snprintf(reply->fault, sizeof reply->fault, FAULT_CERTIFICATE " (%s)", exchange->detail);
    } else {
        snprintf(reply->fault, sizeof reply->fault, "%s",
                 result == CURLE_OK ? FAULT_NOT_HTTP : fault_of(exchange->curl, result, address));
    }
}

Reply http_exchange(const Address *address, const char *path, const Text *body, void (*while_waiting)(void)) {
    libcurl_enter();
    const Libcurl *curl = libcurl_load();
    if (!curl) {
        libcurl_leave();
        return (Reply){.fault = "this machine has no 64-bit libcurl. Install the packages curl and ca-certificates"};
    }
    pool = pool ? pool : curl->multi_init();
    Exchange exchange = {.curl = curl, .request = curl->easy_init()};
    CURLcode result = CURLE_FAILED_INIT;
    if (pool && exchange.request && prepare(&exchange, address, path, body) &&
        curl->multi_add_handle(pool, exchange.request) == CURLM_OK) {
        result = transfer(curl, while_waiting);
        curl->multi_remove_handle(pool, exchange.request);
    }
    conclude(&exchange, result, address);
    curl->easy_cleanup(exchange.request);
    curl->slist_free_all(exchange.headers);
    libcurl_leave();
    return exchange.reply;
}
