/** Builds the server from its settings, starts it and stops it. */
package org.hotwash.app;
