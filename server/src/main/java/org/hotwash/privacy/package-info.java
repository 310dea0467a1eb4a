/** Recognises the players whom an admin has anonymised, and takes them out of text and of a mission's updates. */
package org.hotwash.privacy;
