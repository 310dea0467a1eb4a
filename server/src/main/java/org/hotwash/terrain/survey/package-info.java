/** Asks a game for its terrain, piece by piece, and puts the pieces together. docs/survey.md has the protocol. */
package org.hotwash.terrain.survey;
