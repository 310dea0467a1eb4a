/** What the readers and writers of other programs' files share. */
package org.hotwash.formats;
