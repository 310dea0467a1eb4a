/** The HTTP mechanics beneath the routes: threads, limits, shared answers and forwarding. */
package org.hotwash.web.http;
