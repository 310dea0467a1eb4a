/** The sending side of the feed, with which a recording or a simulated battle stands in for a game. */
package org.hotwash.simulator.client;
