package org.hotwash.review;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/**
 * What a leader has prepared for the review of one recording. The winner is not here: it is among the recording's
 * corrections, and so in the debrief.
 *
 * @param missionStatement what the unit was to do, or empty
 * @param intent why, and what success would look like, or empty
 * @param shaped whether the steps are the leader's. Otherwise they are Hotwash's, and are not stored.
 * @param owner as for a {@link Note}
 */
public record RunningOrder(
        String missionStatement, String intent, boolean shaped, List<Step> steps, List<Action> actions, String owner) {
    public static final RunningOrder NONE = new RunningOrder("", "", false, List.of(), List.of(), "");

    private static final int MAX_STEPS = 100;
    private static final int MAX_ACTIONS = 50;
    private static final int MAX_TEXT = 2000;
    private static final int MAX_ACTION = 500;

    /** Something to be done after the review. The assignee may be empty. */
    public record Action(String id, String text, String assignee) {
        public Action {
            InputChecks.id(id);
            InputChecks.require(!text.isBlank(), "an action's text is empty");
        }
    }

    public RunningOrder {
        InputChecks.length("owner", owner, InputChecks.MAX_ID);
        steps = checked("steps", steps, MAX_STEPS, Step::id);
        actions = checked("actions", actions, MAX_ACTIONS, Action::id);
    }

    private static <T> List<T> checked(String field, List<T> items, int most, Function<T, String> id) {
        InputChecks.require(items.size() <= most, field + " is past the limit of " + most);
        InputChecks.require(items.stream().allMatch(Objects::nonNull), field + " holds a null");
        InputChecks.require(items.stream().map(id).distinct().count() == items.size(), field + " holds an id twice");
        return List.copyOf(items);
    }

    /** Asked only of what a person sends, as for a {@link Note}. */
    public void requireShortEnough() {
        InputChecks.length("missionStatement", missionStatement, MAX_TEXT);
        InputChecks.length("intent", intent, MAX_TEXT);
        steps.forEach(Step::requireShortEnough);
        for (Action action : actions) {
            InputChecks.length("an action's text", action.text(), MAX_ACTION);
            InputChecks.length("assignee", action.assignee(), InputChecks.MAX_NAME);
        }
    }

    RunningOrder withSteps(List<Step> others) {
        return new RunningOrder(missionStatement, intent, shaped, others, actions, owner);
    }

    RunningOrder ownedBy(String newOwner) {
        return new RunningOrder(missionStatement, intent, shaped, steps, actions, newOwner);
    }
}
