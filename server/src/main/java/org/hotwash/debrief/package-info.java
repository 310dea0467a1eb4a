/** Finds what happened in a recording. */
package org.hotwash.debrief;
