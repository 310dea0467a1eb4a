/** GeoJSON, as RFC 7946 has it. */
package org.hotwash.formats.geojson;
