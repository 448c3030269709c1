package glad.all;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** One tab of a headless Chromium that has no network, driven through the DevTools protocol. */
final class Browser implements WebSocket.Listener, AutoCloseable {
  private static final String FLAGS =
      "--headless --disable-gpu --disable-dev-shm-usage --no-first-run --disable-sync --disable-quic"
          + " --disable-background-networking --disable-component-update --no-proxy-server"
          + " --lang=en-US --remote-debugging-port=0";

  private static final Map<String, Integer> KEY_CODES =
      Map.of(
          "Tab",
          9,
          "End",
          35,
          "Home",
          36,
          "ArrowLeft",
          37,
          "ArrowUp",
          38,
          "ArrowRight",
          39,
          "ArrowDown",
          40);

  private static final JsonMapper JSON = new JsonMapper();

  private final Process process;
  private final WebSocket socket;
  private final Map<Integer, CompletableFuture<JsonNode>> replies = new ConcurrentHashMap<>();
  private final List<String> console = new CopyOnWriteArrayList<>();
  private final StringBuilder message = new StringBuilder();
  private String session = "";
  private int sent;

  Browser(String program, Path profile) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(program, "--user-data-dir=" + profile));
    command.addAll(List.of(FLAGS.split(" ")));
    command.add("--host-resolver-rules=MAP * ~NOTFOUND");
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox"); // Chromium refuses to start as root with its sandbox.
    }
    Path log = profile.resolve("browser.log");
    process =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    Matcher address = Pattern.compile("listening on (ws:\\S+)\\s").matcher("");
    while (!address.reset(Files.readString(log)).find()) {
      assertThat(process.waitFor(50, TimeUnit.MILLISECONDS)).as(Files.readString(log)).isFalse();
    }
    socket =
        HttpClient.newHttpClient()
            .newWebSocketBuilder()
            .buildAsync(URI.create(address.group(1)), this)
            .join();
    JsonNode tab = send("Target.createTarget", Map.of("url", "about:blank")).path("targetId");
    session =
        send("Target.attachToTarget", Map.of("targetId", tab.asString(), "flatten", true))
            .path("sessionId")
            .asString();
    List.of("Runtime", "Log", "Page").forEach(domain -> send(domain + ".enable", Map.of()));
    send("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
  }

  /** Has every later page run this script before its own. */
  void inject(String script) {
    send("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script));
  }

  void open(Path page) {
    console.clear();
    send("Page.navigate", Map.of("url", page.toUri().toString()));
  }

  /** Every message and uncaught error since the page was opened. */
  List<String> console() {
    return console.stream().distinct().toList();
  }

  /** An expression's value, once it has one. */
  JsonNode evaluate(String expression) {
    JsonNode reply =
        send(
            "Runtime.evaluate",
            Map.of("expression", expression, "awaitPromise", true, "returnByValue", true));
    assertThat(reply.has("exceptionDetails")).as("%s threw: %s", expression, reply).isFalse();
    return reply.at("/result/value");
  }

  void resize(int width, int height) {
    send(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  /** Sets the reader's preference to {@code light} or {@code dark}. */
  void prefer(String scheme) {
    var feature = Map.of("name", "prefers-color-scheme", "value", scheme);
    send("Emulation.setEmulatedMedia", Map.of("features", List.of(feature)));
  }

  void hover(double x, double y) {
    send("Input.dispatchMouseEvent", Map.of("type", "mouseMoved", "x", x, "y", y));
  }

  void click(double x, double y) {
    hover(x, y);
    mouse("mousePressed", x, y);
    mouse("mouseReleased", x, y);
  }

  /** Drags the mouse to the right, in two steps. */
  void drag(double x, double y, double distance) {
    mouse("mouseMoved", x, y);
    mouse("mousePressed", x, y);
    mouse("mouseMoved", x + distance / 2, y);
    mouse("mouseMoved", x + distance, y);
    mouse("mouseReleased", x + distance, y);
  }

  private void mouse(String type, double x, double y) {
    send(
        "Input.dispatchMouseEvent",
        Map.of("type", type, "x", x, "y", y, "button", "left", "clickCount", 1));
  }

  /** Presses a key of {@link #KEY_CODES}. */
  void press(String key) {
    stroke(key, KEY_CODES.get(key), "");
  }

  /** Types letters and digits, a key at a time. */
  void type(String text) {
    for (String key : text.chars().mapToObj(Character::toString).toList()) {
      stroke(key, Character.toUpperCase(key.charAt(0)), key);
    }
  }

  private void stroke(String key, int code, String text) {
    for (String type : List.of("keyDown", "keyUp")) {
      send(
          "Input.dispatchKeyEvent",
          Map.of("type", type, "key", key, "windowsVirtualKeyCode", code, "text", text));
    }
  }

  /** The page as a PDF on A4. */
  byte[] print() {
    JsonNode pdf = send("Page.printToPDF", Map.of("paperWidth", 8.27, "paperHeight", 11.69));
    return Base64.getDecoder().decode(pdf.path("data").asString());
  }

  private JsonNode send(String method, Map<String, Object> parameters) {
    CompletableFuture<JsonNode> pending = new CompletableFuture<>();
    replies.put(++sent, pending);
    ObjectNode request = JSON.createObjectNode().put("id", sent).put("method", method);
    request.set("params", JSON.valueToTree(parameters));
    if (!session.isEmpty()) {
      request.put("sessionId", session);
    }
    socket.sendText(request.toString(), true).join();
    JsonNode reply = pending.orTimeout(2, TimeUnit.MINUTES).join();
    assertThat(reply.has("error")).as("%s failed: %s", method, reply).isFalse();
    return reply.path("result");
  }

  @Override
  public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
    message.append(part);
    if (last) {
      JsonNode json = JSON.readTree(message.toString());
      message.setLength(0);
      if (json.has("id")) {
        replies.remove(json.path("id").asInt()).complete(json);
      } else if (json.path("method").asString().matches(".*(consoleAPI|exception|entryAdded).*")) {
        JsonNode text = json.at("/params/args/0/value");
        console.add(text.isString() ? text.asString() : json.path("params").toString());
      }
    }
    from.request(1);
    return null;
  }

  @Override
  public void onError(WebSocket from, Throwable fault) {
    replies.values().forEach(reply -> reply.completeExceptionally(fault));
  }

  @Override
  public void close() {
    process.destroy(); // A polite end lets it stop its helpers and finish with its profile.
    process.onExit().join();
  }
}
