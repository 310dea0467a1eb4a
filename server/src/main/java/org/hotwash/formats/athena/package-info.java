/** Reads Athena's zips and frames. */
package org.hotwash.formats.athena;
