/** Background threads, retries, and work that many callers share. */
package org.hotwash.io.concurrent;
