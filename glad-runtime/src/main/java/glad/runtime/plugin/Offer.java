package glad.runtime.plugin;

import glad.api.InputException;
import glad.api.Kind;
import glad.api.Preset;
import glad.api.Provider;
import glad.runtime.file.TypedJson;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/**
 * A named thing that studies can use.
 *
 * @param service a {@link Provider} or a {@link Preset}
 */
public record Offer(Kind kind, String name, String description, Origin origin, Object service) {
  private static final Pattern NAME = Pattern.compile("[a-z0-9]+(-[a-z0-9]+)*");

  public Offer {
    Objects.requireNonNull(kind, "kind() returned null");
    Objects.requireNonNull(description, "description() returned null");
    if (!NAME.matcher(Objects.requireNonNull(name, "name() returned null")).matches()) {
      throw new IllegalArgumentException(
          "the name \"" + name + "\" must be lower-case letters and digits, joined by hyphens");
    }
  }

  /** Asks a provider or preset what it is; one that cannot say is refused by its origin. */
  public static Offer of(Object service, Origin origin) {
    try {
      if (service instanceof Preset preset) {
        return new Offer(preset.kind(), preset.name(), preset.description(), origin, preset);
      }
      Provider<?, ?> provider = (Provider<?, ?>) service;
      return new Offer(provider.kind(), provider.name(), provider.description(), origin, provider);
    } catch (RuntimeException | LinkageError e) {
      throw new InputException(
          origin.name() + ": " + service.getClass().getName() + " is malformed: " + reason(e), e);
    }
  }

  /** The providers and presets that a class loader sees, its parents' included. */
  public static List<Offer> visibleTo(ClassLoader loader) {
    try {
      return find(service -> ServiceLoader.load(service, loader), type -> true, Origin::of);
    } catch (ServiceConfigurationError | LinkageError e) {
      throw new InputException("a provider on the class or module path is broken: " + reason(e), e);
    }
  }

  static List<Offer> find(
      Function<Class<?>, ServiceLoader<?>> services,
      Predicate<Class<?>> wanted,
      Function<Class<?>, Origin> origins) {
    List<Offer> offers = new ArrayList<>();
    for (Class<?> service : List.<Class<?>>of(Provider.class, Preset.class)) {
      services.apply(service).stream()
          .filter(found -> wanted.test(found.type()))
          .map(ServiceLoader.Provider::get)
          .forEach(instance -> offers.add(of(instance, origins.apply(instance.getClass()))));
    }
    return offers;
  }

  /** A failure and its causes on one line, without a stack trace. */
  public static String reason(Throwable failure) {
    String message = failure.getMessage();
    if (failure instanceof NoClassDefFoundError || failure instanceof ClassNotFoundException) {
      return "it needs the class "
          + String.valueOf(message).replace('/', '.')
          + "; put the plugin and its libraries' jars together in one sub-folder";
    }
    String own = message == null ? failure.getClass().getSimpleName() : message;
    Throwable cause = failure.getCause();
    return cause == null || own.contains(reason(cause)) ? own : own + ": " + reason(cause);
  }

  public Optional<JsonNode> bundledJson(String file) {
    String source = origin.name() + ", " + file;
    try (InputStream in = service.getClass().getResourceAsStream("/" + file)) {
      return in == null ? Optional.empty() : Optional.of(TypedJson.read(in, source));
    } catch (IOException e) {
      throw new InputException(source + ": cannot be read: " + reason(e), e);
    }
  }

  /** Such as {@code encoder "raw"}. */
  public String title() {
    return kind.label() + " \"" + name + "\"";
  }

  /** Blames this offer's author, not the study, for a fault. */
  public InputException malformed(Throwable fault) {
    return new InputException(
        origin.name() + ": the " + title() + " is malformed: " + reason(fault), fault);
  }
}
