/** Sessions, their journals, and the making of a package from a journal. */
package org.hotwash.ingest.recorder;
