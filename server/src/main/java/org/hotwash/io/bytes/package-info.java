/** Bytes in and out: variable-length numbers, gzip, and streams with a limit. */
package org.hotwash.io.bytes;
