/** Gets maps from other hosts once an admin has asked, and keeps them in the atlas. */
package org.hotwash.terrain.fetch;
