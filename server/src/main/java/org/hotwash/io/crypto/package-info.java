/** Hashes and secrets. */
package org.hotwash.io.crypto;
