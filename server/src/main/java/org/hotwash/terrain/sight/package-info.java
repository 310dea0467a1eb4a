/** What the ground, buildings and woods hide. */
package org.hotwash.terrain.sight;
