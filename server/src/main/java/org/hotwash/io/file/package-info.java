/** Files that outlive a crash: atomic writes, journals, locks and stores. */
package org.hotwash.io.file;
