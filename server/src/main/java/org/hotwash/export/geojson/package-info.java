/** GeoJSON, as RFC 7946 has it. */
package org.hotwash.export.geojson;
