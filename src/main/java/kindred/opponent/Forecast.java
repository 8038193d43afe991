package kindred.opponent;

/**
 * An action that may come next.
 *
 * @param action the action, as Prolog text
 * @param chance its chance
 * @param because the rule of the likeliest strategy that predicts it, or the empty string
 */
public record Forecast(String action, double chance, String because) {}
