package kindred.go.cases;

/** A family of features that are checked on the board together. */
enum Sense {
  /** The same at every point. */
  CIRCUMSTANCES,
  PLACE,
  CONTACT,
  LADDERS,
  NEIGHBOURHOOD,
  TERRITORY,
  READING,
  /** Set by the memory, from the schemas that have matched so far. */
  MEMORY;

  @SuppressWarnings("EnumOrdinal") // Sets of senses are ints.
  int bit() {
    return 1 << ordinal();
  }

  void describe(Scene scene, PointCase at) {
    switch (this) {
      case PLACE -> Place.describe(scene, at);
      case CONTACT -> Contact.describe(scene, at);
      case LADDERS -> Reading.ladders(scene, at);
      case NEIGHBOURHOOD -> Neighbourhood.describe(scene, at);
      case TERRITORY -> Territory.describe(scene, at);
      case READING -> Reading.fights(scene, at);
      case CIRCUMSTANCES -> at.share(scene.circumstances());
      case MEMORY -> {}
    }
  }
}
