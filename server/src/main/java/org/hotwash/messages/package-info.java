/** Words messages from the ICU catalogue in {@code messages/}, which the player shares. */
package org.hotwash.messages;
