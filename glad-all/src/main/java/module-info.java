/** No code: requiring this module brings the library and every built-in provider. */
module glad.all {
  requires transitive glad.data;
  requires transitive glad.eval;
}
