/** Joins a recording with its debrief, notes and maps, and names what can be made of them. */
package org.hotwash.export;
