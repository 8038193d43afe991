package kindred.world;

import static kindred.term.Terms.term;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import kindred.term.Term;
import kindred.term.Terms;

/** A black box under opaque names. A symbol gets its name when it is first met. */
public final class AnonymousWorld implements World {
  private final World world;
  private final Anonymiser names;
  private final Description description;
  private final Map<Term, Term> concealed = new HashMap<>();

  /** Wraps a world, which it closes when it is closed. */
  public AnonymousWorld(World world, Anonymiser names) {
    this.world = world;
    this.names = names;
    Description real = world.description();
    Map<Term, List<Term>> objects = new LinkedHashMap<>();
    real.objects().forEach((object, types) -> objects.put(conceal(object), conceal(types)));
    description =
        new Description(
            real.name(),
            objects,
            conceal(real.facts()),
            signatures(real.predicates()),
            signatures(real.moves()),
            real.winningScore());
  }

  private List<Term> signatures(List<Term> real) {
    UnaryOperator<Term> type =
        written ->
            written.arity() > 0 ? term(written.name(), conceal(written.args())) : conceal(written);
    return real.stream()
        .map(
            form ->
                form.arity() == 0
                    ? conceal(form)
                    : term(names.name(form.name()), form.args().stream().map(type).toList()))
        .toList();
  }

  private Term conceal(Term term) {
    return concealed.computeIfAbsent(term, unused -> Terms.mapSymbols(term, names::name));
  }

  private List<Term> conceal(List<Term> terms) {
    return terms.stream().map(this::conceal).toList();
  }

  private Percept conceal(Percept percept) {
    return new Percept(
        conceal(percept.facts()),
        percept.legal().renamed(this::conceal, this::reveal),
        percept.score(),
        percept.terminal());
  }

  @Override
  public Description description() {
    return description;
  }

  @Override
  public Percept reset(long seed) {
    return conceal(world.reset(seed));
  }

  @Override
  public Percept step(Term move) {
    return conceal(world.step(reveal(move)));
  }

  private Term reveal(Term move) {
    return Terms.mapSymbols(move, names::reveal);
  }

  @Override
  public List<Term> goal() {
    return world.goal().stream()
        .map(
            conjunct ->
                conjunct.is("not", 1) ? term("not", conceal(conjunct.arg(0))) : conceal(conjunct))
        .toList();
  }

  @Override
  public void close() {
    world.close();
  }
}
