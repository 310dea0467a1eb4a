/**
 * A stand-in for an Arma 3 server, and the tests of the mod and its extension. It behaves as Bohemia's wiki says that
 * the game does; it is no evidence that the game really does.
 */
package org.hotwash.harness.arma3;
