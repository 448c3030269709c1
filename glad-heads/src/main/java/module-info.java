/** Logistic regression, SVMs and ridge regression, with calibrated probabilities. */
@org.jspecify.annotations.NullMarked
module glad.heads {
  requires static org.jspecify;
  requires com.oracle.labs.mlrg.olcut;
  requires ejml.core;
  requires ejml.ddense;
  requires glad.api;
  requires glad.tensor;
  requires liblinear;
  requires libsvm;
  requires org.tribuo.classification.core;
  requires org.tribuo.classification.liblinear;
  requires org.tribuo.classification.libsvm;
  requires org.tribuo.common.liblinear;
  requires org.tribuo.common.libsvm;
  requires org.tribuo.core;

  // For the config binder, and for Tribuo, which reads a trainer's settings by reflection.
  opens glad.heads.kernel;
  opens glad.heads.linear;

  provides glad.api.Provider with
      glad.heads.linear.Logistic,
      glad.heads.linear.LinearSvm,
      glad.heads.kernel.RbfSvm,
      glad.heads.linear.Ridge;
}
