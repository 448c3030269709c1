package glad.data.time;

/** The ways to write a date. Of two that fit a column equally well, the earlier is taken. */
enum Notation {
  YEAR_FIRST("year, month, day"),
  DAY_FIRST("day, month, year"),
  MONTH_FIRST("month, day, year"),
  SERIAL("spreadsheet day numbers"),
  EPOCH("epoch times"),
  MONTHS("months, as yyyyMM"),
  YEARS("years");

  final String description;

  Notation(String description) {
    this.description = description;
  }
}
