package glad.runtime.config;

import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A configuration record: its settings in order, and the constructor that takes them. */
record Form(Constructor<?> constructor, List<Slot> slots) {

  /** Throws an {@link IllegalArgumentException} that says how the record is malformed. */
  static Form of(Class<?> type, List<Class<?>> enclosing) {
    if (!type.isRecord()) {
      throw new IllegalArgumentException(type.getName() + " is not a record");
    }
    if (enclosing.contains(type)) {
      throw new IllegalArgumentException(type.getName() + " contains itself");
    }
    List<Class<?>> within = new ArrayList<>(enclosing);
    within.add(type);
    RecordComponent[] components = type.getRecordComponents();
    return new Form(
        constructor(type, components),
        Arrays.stream(components).map(component -> Slot.of(component, within)).toList());
  }

  List<String> names() {
    return slots.stream().map(Slot::name).toList();
  }

  Optional<Slot> shorthand() {
    return slots.stream()
        .filter(slot -> slot.component().isAnnotationPresent(Keys.Shorthand.class))
        .findFirst();
  }

  private static Constructor<?> constructor(Class<?> type, RecordComponent[] components) {
    try {
      Constructor<?> constructor =
          type.getDeclaredConstructor(
              Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
      if (!constructor.trySetAccessible()) {
        throw new IllegalArgumentException(
            "its module must declare \"opens " + type.getPackageName() + ";\"");
      }
      return constructor;
    } catch (NoSuchMethodException e) {
      throw new IllegalArgumentException(type.getName() + " has no canonical constructor", e);
    }
  }
}
