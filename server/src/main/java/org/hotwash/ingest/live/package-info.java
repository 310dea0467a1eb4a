/** Running missions, streamed to viewers in the shape of a package. docs/reference/live.md is the protocol. */
package org.hotwash.ingest.live;
