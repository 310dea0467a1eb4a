/** What the exports and the report share: a mission's extent, its place on a globe, and its tables. */
package org.hotwash.export.format;
