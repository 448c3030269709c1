package glad.data.time;

import glad.data.text.Cells;

/** Walks over the numbers and words of a cell. */
final class Cursor {
  private String text = "";
  private int at;
  private int digits;

  void start(String cell, int from) {
    text = cell;
    at = from;
  }

  boolean done() {
    return at >= text.length();
  }

  /** The character {@code ahead} places on, or a space past the end. */
  char peek(int ahead) {
    return at + ahead < text.length() ? text.charAt(at + ahead) : ' ';
  }

  boolean digitAt(int ahead) {
    return peek(ahead) >= '0' && peek(ahead) <= '9';
  }

  boolean atLetter() {
    return Character.isLetter(peek(0));
  }

  void skip() {
    at++;
  }

  /** Steps over {@code mark} if a digit follows it. */
  boolean takeBeforeDigit(char mark) {
    boolean found = peek(0) == mark && digitAt(1);
    at += found ? 1 : 0;
    return found;
  }

  /** Reads digits; the value means nothing past 19 of them. */
  long number() {
    long value = 0;
    for (digits = 0; digitAt(0); digits++) {
      value = value * 10 + (text.charAt(at++) - '0');
    }
    return value;
  }

  /** How many digits the last number had. */
  int digits() {
    return digits;
  }

  /** Reads the digits after a decimal mark. */
  double fraction() {
    double value = 0;
    for (double place = 0.1; digitAt(0); place /= 10) {
      value += place * (text.charAt(at++) - '0');
    }
    return value;
  }

  /** Reads letters, with any points between them as in "p.m.". */
  String word() {
    int from = at;
    while (atLetter() || (at == from + 1 && peek(0) == '.' && Character.isLetter(peek(1)))) {
      at++;
    }
    return Cells.fold(text.substring(from, at)).replace(".", "");
  }

  String rest() {
    return text.substring(at);
  }
}
