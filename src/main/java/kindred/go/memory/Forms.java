package kindred.go.memory;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import kindred.go.cases.Form;
import kindred.io.InputException;
import kindred.term.Term;

/** The forms of a library's schemas, numbered from those of the reminding on. */
final class Forms {
  static final int MOST = 255;
  static final int MOST_FEATURES = Long.SIZE;

  final List<String> features;
  final List<Form> all = new ArrayList<>();
  final int reminding;

  /** Reads the forms of the two stages, which may use some features that a theory defines. */
  Forms(List<Term> reminding, List<Term> matching, List<String> features) {
    if (reminding.size() + matching.size() > MOST || features.size() > MOST_FEATURES) {
      throw new InputException("a library has at most 255 forms and 64 defined features");
    }
    this.features = List.copyOf(features);
    this.reminding = reminding.size();
    Stream.concat(reminding.stream(), matching.stream())
        .forEach(term -> all.add(new Form(term, all.size(), features)));
  }
}
