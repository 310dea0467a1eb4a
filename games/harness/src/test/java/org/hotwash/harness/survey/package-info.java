/** The terrains that both stand-in games are given, and the check of what Hotwash stores of them. */
package org.hotwash.harness.survey;
