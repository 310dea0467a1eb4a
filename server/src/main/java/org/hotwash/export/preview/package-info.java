/** What a chat shows of a link to a recording: a sentence, and a picture of the map. */
package org.hotwash.export.preview;
