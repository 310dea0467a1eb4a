/** The ground that a mission is fought on, and what every kind of map of it has in common. Lengths are metres. */
package org.hotwash.terrain;
