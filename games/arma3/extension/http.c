#include "http.h"

#include "connection.h"

#include <string.h>
#include <strings.h>

enum { LARGEST_REPLY = 64 << 10 };

static bool copy(char *target, size_t capacity, const char *text, size_t size) {
    return (size_t)snprintf(target, capacity, "%.*s", (int)size, text) < capacity;
}

const char *address_parse(const char *url, Address *address) {
    const char *malformed = "must look like http://host:8080";
    if (!strncasecmp(url, "https://", strlen("https://"))) {
        return "cannot be https, which the mod does not speak. Run hotwash relay beside the game, or use a tunnel";
    }
    if (strncasecmp(url, "http://", strlen("http://")) != 0 || strpbrk(url, " \t?#")) {
        return malformed;
    }
    const char *authority = url + strlen("http://");
    const char *prefix = authority + strcspn(authority, "/");
    bool bracketed = *authority == '[';
    const char *host = authority + bracketed;
    size_t host_size = strcspn(host, bracketed ? "]/@" : ":/@");
    if (host_size == 0 || (bracketed && host[host_size] != ']')) {
        return malformed;
    }
    const char *rest = host + host_size + bracketed;
    uint64_t port = 80;
    if (*rest == ':') {
        rest++;
        port = read_digits(&rest, &port) ? port : 0;
    }
    if (rest != prefix || port < 1 || port > 65535) {
        return malformed;
    }
    size_t prefix_size = strlen(prefix);
    while (prefix_size > 0 && prefix[prefix_size - 1] == '/') {
        prefix_size--;
    }
    snprintf(address->port, sizeof address->port, "%u", (unsigned)port);
    bool fits = copy(address->host, sizeof address->host, host, host_size) &&
                copy(address->authority, sizeof address->authority, authority, (size_t)(prefix - authority)) &&
                copy(address->prefix, sizeof address->prefix, prefix, prefix_size);
    return fits ? NULL : "is too long";
}

static void add_request(Text *request, const Address *address, const char *path, const Text *body) {
    text_format(request, "%s %s%s HTTP/1.0\r\nHost: %s\r\nUser-Agent: hotwash-arma3/" HOTWASH_VERSION "\r\n",
                body ? "POST" : "GET", address->prefix, path, address->authority);
    if (address->key[0]) {
        text_format(request, "Authorization: Bearer %s\r\n", address->key);
    }
    if (body) {
        text_format(request, "Content-Type: application/json\r\nContent-Length: %zu\r\n\r\n", body->size);
        text_add_bytes(request, text_string(body), body->size);
    } else {
        text_add(request, "\r\n");
    }
}

static void parse_reply(Reply *reply) {
    const char *received = text_string(&reply->received);
    const char *after_head = strstr(received, "\r\n\r\n");
    const char *code = received + strcspn(received, " ");
    code += *code == ' ';
    uint64_t status;
    if (after_head && !strncmp(received, "HTTP/", strlen("HTTP/")) && read_digits(&code, &status) && status < 1000) {
        reply->status = (int)status;
        reply->body = after_head + strlen("\r\n\r\n");
    } else if (!reply->fault) {
        reply->fault = *received ? "what answered does not speak HTTP" : "the connection broke";
    }
}

Reply http_exchange(const Address *address, const char *path, const Text *body, void (*while_waiting)(void)) {
    Reply reply = {.body = ""};
    Connection connection = {.while_waiting = while_waiting};
    if (!connection_open(&connection, address->host, address->port)) {
        reply.fault = connection.fault;
        return reply;
    }
    Text request = {0};
    add_request(&request, address, path, body);
    // A refusal may come before the body has gone, so it is read even if the writing failed.
    connection_write(&connection, text_string(&request), request.size);
    if (!connection_read_all(&connection, &reply.received, LARGEST_REPLY)) {
        reply.fault = connection.fault;
    }
    connection_close(&connection);
    text_free(&request);
    parse_reply(&reply);
    return reply;
}
