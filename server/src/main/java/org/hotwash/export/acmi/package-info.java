/** Tacview's ACMI 2.2, written from its documentation and never tried in Tacview. */
package org.hotwash.export.acmi;
