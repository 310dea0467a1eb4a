/** The addresses of other services. */
package org.hotwash.io.net;
