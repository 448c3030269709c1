package glad.testkit;

import glad.api.train.Augmentation;

/** Holds an {@link Augmentation} to its promises. */
public abstract class AugmentationContractTest extends ContractTest<Augmentation> {
  protected AugmentationContractTest() {}
}
