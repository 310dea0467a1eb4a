/** The outbox: what leaves for other systems, and is retried until it arrives. */
package org.hotwash.publish;
