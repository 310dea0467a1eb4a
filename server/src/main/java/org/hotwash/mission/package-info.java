/**
 * The one model that every source becomes and every output is made from. It does no I/O.
 *
 * <p>Lengths are whole centimetres, bearings whole degrees clockwise from north, and times milliseconds since the
 * mission began. Text that is not known is empty, never null, except in a {@link Description}.
 *
 * <p>The names of record components are also keys in stored JSON, so renaming one changes a format.
 */
package org.hotwash.mission;
