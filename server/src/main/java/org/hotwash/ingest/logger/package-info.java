/** The logger: records what a relay streams, from Hotwash's or Athena's. */
package org.hotwash.ingest.logger;
