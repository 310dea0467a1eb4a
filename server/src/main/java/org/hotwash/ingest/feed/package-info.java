/** What a game sends: the wire messages, their parsing and their limits. docs/feed.md is the protocol. */
package org.hotwash.ingest.feed;
