/** The relay: it spools the feed, and streams it over TCP. docs/reference/relay.md has the protocol. */
package org.hotwash.ingest.relay;
