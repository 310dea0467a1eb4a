/** Asks a game for its terrain, piece by piece, and puts the pieces together. See docs/reference/survey.md. */
package org.hotwash.terrain.survey;
