/** Several Hotwashes that serve one library: who is recording what, and where each review room is. */
package org.hotwash.nodes;
