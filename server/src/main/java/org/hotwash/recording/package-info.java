/** The package: a recording as one zip file. docs/reference/package-format.md is its specification. */
package org.hotwash.recording;
