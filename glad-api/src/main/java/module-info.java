/** Domain values and the service interfaces. A plugin needs no other module. */
@org.jspecify.annotations.NullMarked
module glad.api {
  requires static org.jspecify;
  requires transitive glad.tensor;

  exports glad.api;
  exports glad.api.encode;
  exports glad.api.execute;
  exports glad.api.forecast;
  exports glad.api.head;
  exports glad.api.read;
  exports glad.api.series;
  exports glad.api.state;
  exports glad.api.target;
  exports glad.api.train;
}
