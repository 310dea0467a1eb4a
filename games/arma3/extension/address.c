#include "address.h"

#include <string.h>
#include <strings.h>

static bool copy(char *target, size_t capacity, const char *text, size_t size) {
    return (size_t)snprintf(target, capacity, "%.*s", (int)size, text) < capacity;
}

const char *address_parse(const char *url, Address *address) {
    const char *malformed = "must look like http://host:8080 or https://host";
    address->secure = !strncasecmp(url, "https://", strlen("https://"));
    const char *scheme = address->secure ? "https://" : "http://";
    if (strncasecmp(url, scheme, strlen(scheme)) != 0 || strpbrk(url, " \t?#")) {
        return malformed;
    }
    const char *host = url + strlen(scheme);
    const char *prefix = host + strcspn(host, "/");
    bool bracketed = *host == '[';
    size_t name_size = strcspn(host + bracketed, bracketed ? "]/@" : ":/@");
    if (name_size == 0 || (bracketed && host[1 + name_size] != ']')) {
        return malformed;
    }
    size_t host_size = name_size + (bracketed ? 2 : 0);
    const char *rest = host + host_size;
    uint64_t port = address->secure ? 443 : 80;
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
    address->port = (uint16_t)port;
    bool fits = copy(address->host, sizeof address->host, host, host_size) &&
                copy(address->authority, sizeof address->authority, host, (size_t)(prefix - host)) &&
                copy(address->prefix, sizeof address->prefix, prefix, prefix_size);
    return fits ? NULL : "is too long";
}
