/** Gradient-boosted trees, which XGBoost trains and plain Java applies. */
@org.jspecify.annotations.NullMarked
module glad.trees {
  requires static org.jspecify;
  requires glad.api;
  requires java.logging;
  requires ml.dmlc.xgboost4j;

  // For the config binder.
  opens glad.trees;

  provides glad.api.Provider with
      glad.trees.BoostedTrees;
}
