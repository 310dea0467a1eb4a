/**
 * A stand-in for an Arma Reforger server, and the addon's tests. It behaves as Bohemia's scripts and public reports say
 * that the game does; it is no evidence that the game really does.
 */
package org.hotwash.harness.reforger;
