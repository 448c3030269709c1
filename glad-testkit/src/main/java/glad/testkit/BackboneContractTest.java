package glad.testkit;

import glad.api.train.Backbone;

/** Holds a {@link Backbone} to its promises. */
public abstract class BackboneContractTest extends ContractTest<Backbone> {
  protected BackboneContractTest() {}
}
