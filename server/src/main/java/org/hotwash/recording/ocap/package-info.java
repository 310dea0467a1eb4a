/** Understands what OCAP2's mod says through markers, weapon texts and custom events. It does no I/O. */
package org.hotwash.recording.ocap;
