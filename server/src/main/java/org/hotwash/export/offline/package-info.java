/** One HTML file that replays a recording from disk. */
package org.hotwash.export.offline;
