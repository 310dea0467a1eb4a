/** What the mods say about themselves, for the Status page and for bug reports. */
package org.hotwash.ingest.diagnostics;
