/** Athena's frames and recording zips, written from public descriptions and never tried against Athena. */
package org.hotwash.formats.athena;
