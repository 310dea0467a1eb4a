/** Writes recordings for Athena Desktop. */
package org.hotwash.export.athena;
