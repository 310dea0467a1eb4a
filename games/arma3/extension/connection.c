#include "connection.h"

#include "platform.h"

enum { TIMEOUT_MILLISECONDS = 15000, SLICE_MILLISECONDS = 20, BLOCK_BYTES = 64 << 10 };

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>

typedef SOCKET Socket;
typedef int Size;
enum { MSG_NOSIGNAL = 0 };

static bool resolve(const char *host, const char *port, const struct addrinfo *wanted, struct addrinfo **found) {
    static _Atomic bool started;
    WSADATA unused;
    started = started || WSAStartup(MAKEWORD(2, 2), &unused) == 0;
    return started && getaddrinfo(host, port, wanted, found) == 0;
}

static intptr_t new_socket(int family) {
    Socket created = WSASocketW(family, SOCK_STREAM, 0, NULL, 0, WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
    u_long on = 1;
    ioctlsocket(created, (long)FIONBIO, &on);
    return (intptr_t)created;
}

static bool must_wait(void) {
    return WSAGetLastError() == WSAEWOULDBLOCK;
}

// Not WSAPoll, which on older Windows never reports a refused connection.
static bool is_ready(Socket socket, bool writing) {
    fd_set wanted = {1, {socket}};
    fd_set failed = wanted;
    struct timeval slice = {0, SLICE_MILLISECONDS * 1000};
    return select(0, writing ? NULL : &wanted, writing ? &wanted : NULL, &failed, &slice) != 0;
}

void connection_close(const Connection *connection) {
    closesocket((Socket)connection->socket);
}
#else
#include <errno.h>
#include <netdb.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

typedef int Socket;
typedef size_t Size;

static bool resolve(const char *host, const char *port, const struct addrinfo *wanted, struct addrinfo **found) {
    return getaddrinfo(host, port, wanted, found) == 0;
}

static intptr_t new_socket(int family) {
    return socket(family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
}

static bool must_wait(void) {
    return errno == EAGAIN || errno == EINPROGRESS || errno == EINTR;
}

static bool is_ready(Socket socket, bool writing) {
    struct pollfd wanted = {socket, writing ? POLLOUT : POLLIN, 0};
    return poll(&wanted, 1, SLICE_MILLISECONDS) > 0;
}

void connection_close(const Connection *connection) {
    close((Socket)connection->socket);
}
#endif

static bool fail(Connection *connection, const char *fault) {
    connection->fault = fault;
    return false;
}

static bool await(Connection *connection, bool writing) {
    uint64_t deadline = platform_steady_milliseconds() + TIMEOUT_MILLISECONDS;
    do {
        connection->while_waiting();
        if (is_ready((Socket)connection->socket, writing)) {
            return true;
        }
    } while (platform_steady_milliseconds() < deadline);
    return fail(connection, "it did not answer in time");
}

static bool connect_to(Connection *connection, const struct addrinfo *peer) {
    connection->socket = new_socket(peer->ai_family);
    if (connection->socket == -1) {
        return fail(connection, "the system would not open a socket");
    }
    Socket socket = (Socket)connection->socket;
    int error = 0;
    socklen_t size = sizeof error;
    connection->fault = "nothing accepts connections there";
    if ((connect(socket, peer->ai_addr, (socklen_t)peer->ai_addrlen) == 0 || must_wait()) && await(connection, true) &&
        getsockopt(socket, SOL_SOCKET, SO_ERROR, (char *)&error, &size) == 0 && error == 0) {
        return true;
    }
    connection_close(connection);
    return false;
}

bool connection_open(Connection *connection, const char *host, const char *port) {
    struct addrinfo wanted = {.ai_socktype = SOCK_STREAM};
    struct addrinfo *found;
    if (!resolve(host, port, &wanted, &found)) {
        return fail(connection, "its name cannot be resolved");
    }
    const struct addrinfo *peer = found;
    while (peer && !connect_to(connection, peer)) {
        peer = peer->ai_next;
    }
    bool connected = peer != NULL;
    freeaddrinfo(found);
    return connected;
}

bool connection_write(Connection *connection, const char *bytes, size_t size) {
    while (size > 0 && await(connection, true)) {
        long sent =
            send((Socket)connection->socket, bytes, (Size)(size < BLOCK_BYTES ? size : BLOCK_BYTES), MSG_NOSIGNAL);
        if (sent > 0) {
            bytes += sent;
            size -= (size_t)sent;
        } else if (!must_wait()) {
            return fail(connection, "the connection broke");
        }
    }
    return size == 0;
}

bool connection_read_all(Connection *connection, Text *received, size_t limit) {
    while (await(connection, false)) {
        char block[4096];
        long size = recv((Socket)connection->socket, block, sizeof block, 0);
        if (size < 0 && !must_wait()) {
            return fail(connection, "the connection broke");
        }
        text_add_bytes(received, block, size > 0 ? (size_t)size : 0);
        if (size == 0 || received->size > limit || received->failed) {
            return true;
        }
    }
    return false;
}
