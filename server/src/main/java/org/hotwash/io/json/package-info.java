/** The JSON form of the model, and of values as games write them. */
package org.hotwash.io.json;
