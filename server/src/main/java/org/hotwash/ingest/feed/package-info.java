/** What a game sends: the wire messages, their parsing and their limits. docs/reference/feed.md is the protocol. */
package org.hotwash.ingest.feed;
