/** HTTP routes. They only connect requests to the other packages. */
package org.hotwash.web;
