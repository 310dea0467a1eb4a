/** Reads heights, roads, buildings, woods and names from other tools' files. */
package org.hotwash.terrain.ground;
