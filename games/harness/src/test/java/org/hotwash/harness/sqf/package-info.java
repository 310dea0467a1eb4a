/**
 * An interpreter for the part of SQF that the Arma 3 mod uses, written from Bohemia's wiki. It is stricter than the game
 * in one way: an undefined variable or a nil operand is an error, where the game may skip the expression in silence.
 */
package org.hotwash.harness.sqf;
