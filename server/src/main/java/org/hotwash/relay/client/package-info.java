/** The logger's side of a relay connection. */
package org.hotwash.relay.client;
