/** Who a caller is: passwords, tokens and sign-ins. */
package org.hotwash.access;
