package kindred.go.cases;

/** A family of features that are checked on the board together. */
enum FeatureFamily {
  /** The same at every point. */
  CIRCUMSTANCES,
  PLACE,
  CONTACT,
  LADDERS,
  NEIGHBOURHOOD,
  TERRITORY,
  READING,
  /** The nearest groups of each side, and how they lie around the point. */
  STRUCTURE,
  /** Set by the memory, from the schemas that have matched so far. */
  MEMORY,
  /** Set by the memory, from the expert moves whose structure matches. */
  ANALOGY;

  @SuppressWarnings("EnumOrdinal") // Sets of families are ints.
  int bit() {
    return 1 << ordinal();
  }

  void describe(PositionAnalysis position, PointCase at) {
    switch (this) {
      case PLACE -> LocationFeatures.describe(position, at);
      case CONTACT -> ContactFeatures.describe(position, at);
      case LADDERS -> ReadingFeatures.ladders(position, at);
      case NEIGHBOURHOOD -> NeighbourhoodFeatures.describe(position, at);
      case TERRITORY -> TerritoryFeatures.describe(position, at);
      case READING -> ReadingFeatures.fights(position, at);
      case CIRCUMSTANCES -> at.share(position.circumstances());
      case STRUCTURE -> SurroundingFeatures.describe(at);
      case MEMORY, ANALOGY -> {}
    }
  }
}
