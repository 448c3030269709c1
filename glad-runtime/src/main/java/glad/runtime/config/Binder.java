package glad.runtime.config;

import glad.api.ConfigException;
import glad.api.InputFile;
import glad.api.Kind;
import glad.api.Provider;
import glad.api.encode.Encoder;
import glad.runtime.config.Registry.Recipe;
import glad.runtime.config.ValueType.Group;
import glad.runtime.config.ValueType.Many;
import glad.runtime.config.ValueType.Option;
import glad.runtime.config.ValueType.Part;
import glad.runtime.config.ValueType.Plain;
import java.lang.reflect.InvocationTargetException;
import java.time.LocalDate;
import java.time.Period;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Turns a tree with no search left in it into records, and those into components. */
public record Binder(Registry registry, Function<String, InputFile> files) {

  public <T> T build(Class<T> type, JsonNode tree, String path) {
    Kind kind =
        ValueType.kindOf(type)
            .orElseThrow(() -> new IllegalArgumentException(type + " is not a @Component"));
    // Resolved again, because the tree may come from a tuner or a saved model.
    JsonNode checked = Resolver.resolve(registry, false, false, kind, tree, path);
    return type.cast(component(new Part(kind, type), checked, path));
  }

  private Object component(Part part, JsonNode tree, String path) {
    Recipe recipe = registry.recipe(part.kind(), tree.path(Resolver.TYPE).stringValue(), path);
    Object config = record(recipe.form(), tree, path);
    Object built;
    try {
      built = create((Provider<?, ?>) recipe.provider().service(), config);
      if (tree.has(Members.KEY) && Members.of(recipe).isPresent() && built instanceof Encoder one) {
        built = ((Members) record(Members.FORM, tree, "")).of(one);
      }
    } catch (ConfigException e) {
      throw e.under(path);
    }
    if (!part.type().isInstance(built)) {
      throw new ConfigException(
          path,
          "the " + recipe.provider().title() + " did not give a " + part.type().getSimpleName());
    }
    return built;
  }

  private static <C extends Record> Object create(Provider<C, ?> provider, Object config) {
    return provider.create(provider.configType().cast(config));
  }

  Object record(Form form, JsonNode tree, String path) {
    Object[] arguments =
        form.slots().stream()
            .map(slot -> value(slot.type(), tree.path(slot.name()), path + "/" + slot.name()))
            .toArray();
    try {
      return form.constructor().newInstance(arguments);
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof ConfigException refusal) {
        throw refusal.under(path);
      }
      if (e.getCause() instanceof IllegalArgumentException refusal) {
        throw new ConfigException(path, String.valueOf(refusal.getMessage()));
      }
      throw new IllegalStateException(path + ": " + e.getCause(), e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(path + ": " + e, e);
    }
  }

  private @Nullable Object value(ValueType type, JsonNode tree, String path) {
    if (tree.isNull()) {
      return null;
    }
    if (type != Plain.JSON && Resolver.isSearch(tree)) {
      throw new ConfigException(
          path, "cannot be searched here; give one value instead of " + Words.quote(tree));
    }
    if (type instanceof Part part) {
      return component(part, tree, path);
    }
    if (type instanceof Group group) {
      return record(group.form(), tree, path);
    }
    if (type instanceof Option option) {
      return option.type().getEnumConstants()[option.labels().indexOf(tree.stringValue())];
    }
    if (type instanceof Many many) {
      List<Object> items = new ArrayList<>();
      for (JsonNode item : tree) {
        items.add(value(many.element(), item, path + "/" + items.size()));
      }
      return List.copyOf(items);
    }
    return switch ((Plain) type) {
      case INT -> tree.intValue();
      case LONG -> tree.longValue();
      case DOUBLE -> tree.doubleValue();
      case BOOLEAN -> tree.booleanValue();
      case TEXT -> tree.stringValue();
      case DATE -> LocalDate.parse(tree.stringValue());
      case PERIOD -> Period.parse(tree.stringValue());
      case FILE -> files.apply(tree.stringValue());
      case JSON -> tree;
    };
  }
}
