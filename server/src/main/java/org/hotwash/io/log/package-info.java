/** How failures reach the log. */
package org.hotwash.io.log;
