/** Each player's attendance and figures across operations. */
package org.hotwash.library.history;
