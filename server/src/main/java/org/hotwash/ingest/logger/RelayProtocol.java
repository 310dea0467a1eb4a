package org.hotwash.ingest.logger;

import java.io.IOException;
import java.net.Socket;

/** What a logger says to one kind of relay. It lasts through any number of connections. */
interface RelayProtocol {
    /** Records until the connection fails. It calls {@code accepted} once the relay has shown that it is one. */
    void recordFrom(Socket socket, Runnable accepted) throws IOException;
}
