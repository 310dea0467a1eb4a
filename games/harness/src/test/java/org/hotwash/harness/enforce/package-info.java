/** Reads Enforce Script, and checks it against the engine's declarations as far as can be done without the game. */
package org.hotwash.harness.enforce;
