package glad.encoders.shapelet;

/**
 * A shapelet and where it was cut.
 *
 * @param row the training row, or -1 for the user's own template
 * @param label that row's class, or -1
 */
record Candidate(Shapelet shapelet, int row, int start, int label) {
  boolean overlaps(Candidate other) {
    return row == other.row
        && shapelet.channel() == other.shapelet.channel()
        && start < other.start + other.shapelet.length()
        && other.start < start + shapelet.length();
  }
}
