/** OCAP v1 recordings: the format of OCAP2's web server, and of the events in the baseline feed. */
package org.hotwash.formats.ocap;
