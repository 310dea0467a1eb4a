/** How the model is written as JSON and as bytes, wherever it is stored or sent. */
package org.hotwash.encoding;
