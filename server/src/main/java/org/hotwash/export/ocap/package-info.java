/** Writes recordings and maps for OCAP2. */
package org.hotwash.export.ocap;
