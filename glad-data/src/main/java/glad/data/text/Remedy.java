package glad.data.text;

/** The words that tell users which key and flag settle a problem. */
public final class Remedy {
  public static final String ENCODING =
      "Save the file as UTF-8, or state its encoding: "
          + option("encoding", "--encoding", "windows-1252")
          + ". Chinese files are usually GBK.";

  private Remedy() {}

  public static String dateFormat(String pattern) {
    return option("dateFormat", "--date-format", pattern);
  }

  public static String timeZone() {
    return option("timeZone", "--time-zone", "America/New_York");
  }

  public static String decimal(DecimalMark mark) {
    return option("decimal", "--decimal", String.valueOf(mark.symbol()));
  }

  public static String column(String role, String name) {
    return "add \"columns\": {\"%s\": \"%s\"} under \"data\" or pass --column %s=%s"
        .formatted(role, name, role, name);
  }

  public static String option(String key, String flag, String value) {
    return "add \"%s\": \"%s\" under \"data\" or pass %s \"%s\"".formatted(key, value, flag, value);
  }
}
