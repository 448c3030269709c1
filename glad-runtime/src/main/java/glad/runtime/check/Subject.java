package glad.runtime.check;

import glad.api.Kind;
import glad.runtime.Catalog;
import tools.jackson.databind.node.ObjectNode;

/** The provider or preset under test. */
record Subject(Catalog catalog, Kind kind, String name, Sample sample) {

  ObjectNode resolve(boolean cases, boolean tuned) {
    ObjectNode spec = sample.settings().deepCopy().put("type", name);
    return catalog.resolve(kind, spec, "", new Catalog.Defaults(cases, tuned));
  }

  /** A new component, with the defaults of labelled cases or of markets. */
  <T> T build(Class<T> type, boolean cases) {
    return catalog.build(type, resolve(cases, false), "");
  }
}
