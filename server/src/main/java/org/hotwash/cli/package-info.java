/** The commands. */
package org.hotwash.cli;
