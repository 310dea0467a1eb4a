/** Several nodes on one library. */
package org.hotwash.cluster;
