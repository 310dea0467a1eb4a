/** Turns a source's updates, in any order and with any holes, into a recording. */
package org.hotwash.mission.assembly;
