/** Commands. They only connect arguments to the other packages. */
package org.hotwash.cli;
