/** The routes of the site, the API and the feed. */
package org.hotwash.web.routes;
