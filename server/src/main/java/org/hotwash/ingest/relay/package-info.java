/** The relay: it spools the feed, and streams it over TCP. docs/relay.md has the protocol. */
package org.hotwash.ingest.relay;
