package org.hotwash.terrain.survey;

/** A request that does not keep to the survey's protocol. */
public final class BadSurveyException extends Exception {
    BadSurveyException(String reason) {
        super(reason, null, false, false);
    }
}
