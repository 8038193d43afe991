package kindred.experiment;

/**
 * One run of an experiment.
 *
 * @param id a name that is unique in the experiment and the same each time it is started
 * @param input all that the result depends on, such as a scenario and a seed
 */
public record Job<I>(String id, I input) {}
