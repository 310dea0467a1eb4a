/** The debrief's tables, for a spreadsheet. */
package org.hotwash.export.csv;
