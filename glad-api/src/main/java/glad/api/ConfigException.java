package glad.api;

/** A setting that cannot be used. The host prefixes the path of the component that threw it. */
public final class ConfigException extends InputException {
  private static final long serialVersionUID = 1L;

  private final String path;
  private final String problem;

  /**
   * Names a setting and its fault.
   *
   * @param path a setting's name, a path such as {@code backbone/width}, or empty for the whole
   *     component
   * @param problem what was found and what to do
   */
  public ConfigException(String path, String problem) {
    super(path.isEmpty() ? problem : path + ": " + problem);
    this.path = path;
    this.problem = problem;
  }

  public String path() {
    return path;
  }

  public String problem() {
    return problem;
  }

  /** The same fault, seen from the configuration that holds this one at {@code parent}. */
  public ConfigException under(String parent) {
    return new ConfigException(path.isEmpty() ? parent : parent + "/" + path, problem);
  }
}
