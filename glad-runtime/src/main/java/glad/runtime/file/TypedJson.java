package glad.runtime.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import glad.api.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** JSON as people type it, with the parser's complaints put in plain words. */
public final class TypedJson {
  private static final int MAX_BYTES = 1 << 20;
  private static final int MAX_DEPTH = 64;

  private static final JsonMapper MAPPER =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .build();

  private static final String BACKSLASH =
      "a backslash starts an escape in JSON; write a Windows path with forward slashes"
          + " (C:/data/prices.csv) or double each backslash";

  /** What valid escapes make of a path such as {@code data\nasdaq.csv} or {@code C:\temp}. */
  private static final Pattern SWALLOWED_BACKSLASH = Pattern.compile("[\b\f\n\r\t][\\w.]");

  /** A complaint of the parser, and what to say instead; {@code $1} is its first group. */
  private record Advice(String complaint, String text) {
    Optional<String> on(String message) {
      Matcher matcher = Pattern.compile("(?s).*?" + complaint + ".*").matcher(message);
      return matcher.matches() ? Optional.of(matcher.replaceFirst(text)) : Optional.empty();
    }
  }

  private static final List<Advice> ADVICE =
      List.of(
          new Advice("Duplicate Object property (\".*\")", "the key $1 appears twice; keep one"),
          new Advice("character escape", BACKSLASH),
          new Advice("Invalid UTF-", "this is not UTF-8 text; save the file as UTF-8"),
          new Advice("end-of-input", "the text ends early; a closing }, ] or \" is missing"),
          new Advice("Illegal unquoted character", "a closing \" is missing on this line"),
          new Advice("\\(code 39\\)", "JSON takes double quotes (\"), not single quotes"),
          new Advice("expecting comma", "a comma, or a closing } or ], is missing before this"),
          new Advice("expecting a colon", "a colon is missing after the key"),
          new Advice("expecting double-quote", "expected a key in double quotes"),
          new Advice(
              "(?:Unrecognized|Non-standard) token '(.*?)'",
              "$1 is not a JSON value; text takes double quotes, and true, false and null are"
                  + " lower case"),
          new Advice(
              "(?:numeric value|Number value|code 46\\))",
              "this is not a JSON number; write numbers like 5, 0.25 or 1e-3"),
          new Advice("Unexpected close marker '(.)'", "this $1 does not match what was opened"),
          new Advice("character \\((.*?) \\(code", "$1 was not expected here"));

  private TypedJson() {}

  /** Reads no more than it takes to see that the limit is passed. */
  public static JsonNode read(InputStream in, String source) throws IOException {
    return parse(in.readNBytes(MAX_BYTES + 1), source);
  }

  /** Parses one JSON value; {@code source} names it in messages. */
  public static JsonNode parse(byte[] bytes, String source) {
    if (bytes.length > MAX_BYTES) {
      throw new InputException(
          source + ": is over 1 MB, the limit for JSON files; check that this is the right file");
    }
    try {
      inspect(bytes, source);
      return MAPPER.readTree(bytes);
    } catch (JacksonException e) {
      throw new InputException(source + ": is not JSON text; save it as UTF-8", e);
    }
  }

  private static void inspect(byte[] bytes, String source) {
    try (JsonParser parser = MAPPER.createParser(bytes)) {
      try {
        inspect(parser, source);
      } catch (JacksonException e) {
        TokenStreamLocation at =
            e.getLocation() == null ? parser.currentLocation() : e.getLocation();
        throw fault(source, at, explain(e.getOriginalMessage(), bytes, at.getLineNr()));
      }
    }
  }

  private static void inspect(JsonParser parser, String source) {
    int depth = 0;
    do {
      JsonToken token = parser.nextToken();
      if (token == null) {
        throw new InputException(source + ": is empty; expected JSON such as {\"key\": 1}");
      }
      depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
      if (depth > MAX_DEPTH) {
        throw fault(
            source,
            parser.currentTokenLocation(),
            "nested over " + MAX_DEPTH + " levels deep, which is the limit");
      }
      if (token == JsonToken.VALUE_STRING
          && SWALLOWED_BACKSLASH.matcher(parser.getString()).find()) {
        throw fault(source, parser.currentTokenLocation(), BACKSLASH);
      }
    } while (depth > 0);
    TokenStreamLocation end = parser.currentLocation();
    if (!isAtEnd(parser)) {
      throw fault(
          source, end, "the JSON ends here, but more text follows; check that the brackets match");
    }
  }

  private static boolean isAtEnd(JsonParser parser) {
    try {
      return parser.nextToken() == null;
    } catch (JacksonException e) {
      return false;
    }
  }

  private static String explain(String message, byte[] bytes, int lineNumber) {
    String line =
        new String(bytes, UTF_8).lines().skip(Math.max(0, lineNumber - 1)).findFirst().orElse("");
    if (line.chars().anyMatch(c -> c >= '\u2018' && c <= '\u201f')) {
      return "this line has curly quotes, as word processors write them; use straight ones (\")";
    }
    if (line.indexOf('\u00a0') >= 0) {
      return "this line has a no-break space, as web pages copy them; use ordinary spaces";
    }
    if (line.contains("\\\"") && !message.contains("Duplicate")) {
      return BACKSLASH;
    }
    return ADVICE.stream()
        .flatMap(advice -> advice.on(message).stream())
        .findFirst()
        .orElse("this is not valid JSON");
  }

  private static InputException fault(String source, TokenStreamLocation at, String problem) {
    return new InputException(
        source + ", line " + at.getLineNr() + ", column " + at.getColumnNr() + ": " + problem);
  }
}
