/** Every map, and which of them a mission lies on. */
package org.hotwash.terrain.atlas;
