/** Where finished recordings are kept. */
package org.hotwash.library;
