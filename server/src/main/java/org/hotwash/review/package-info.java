/** What a unit does with a recording together: rooms that follow a presenter, and the drawings and bookmarks they keep. */
package org.hotwash.review;
