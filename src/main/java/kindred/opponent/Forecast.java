package kindred.opponent;

/**
 * An action that may come next.
 *
 * @param action the action, as Prolog text
 * @param probability its chance
 * @param reason the rule of the likeliest strategy that predicts it, or the empty string
 */
public record Forecast(String action, double probability, String reason) {}
