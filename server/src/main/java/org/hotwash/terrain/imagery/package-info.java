/** Maps that people already have: reads each layout, and keeps them all in one form. */
package org.hotwash.terrain.imagery;
