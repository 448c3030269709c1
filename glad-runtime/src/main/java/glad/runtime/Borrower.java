package glad.runtime;

import tools.jackson.databind.JsonNode;

/**
 * A provider of the host's whose component is made of others that a file names, not the study. The
 * catalog asks it in place of {@link glad.api.Provider#create}, unless it is nested in another
 * component. It is no part of the plugin API.
 */
public interface Borrower {
  /** The component of a resolved tree. */
  Object create(JsonNode resolved, Catalog catalog);

  /** A hash of the code that it borrows. */
  String codeHash(JsonNode resolved, Catalog catalog);
}
