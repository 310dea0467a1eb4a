/** Reads OCAP v1 recordings. */
package org.hotwash.formats.ocap;
