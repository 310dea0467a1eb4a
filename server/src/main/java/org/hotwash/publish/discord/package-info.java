/** Tells a Discord channel of each finished mission. */
package org.hotwash.publish.discord;
