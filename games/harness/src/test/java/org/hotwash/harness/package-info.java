/** Checks and runs the game mods' scripts, since the games themselves cannot be part of a test. */
package org.hotwash.harness;
