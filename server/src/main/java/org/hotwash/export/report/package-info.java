/** The debrief as a document to post: a printable page, or Markdown. */
package org.hotwash.export.report;
