/** Pictures of the ground and of the battle on it, drawn on a {@link org.hotwash.export.picture.Canvas} of any format. */
package org.hotwash.export.picture;
