package glad.testkit;

import glad.api.encode.Encoder;

/** Holds an {@link Encoder} to its promises. */
public abstract class EncoderContractTest extends ContractTest<Encoder> {
  protected EncoderContractTest() {}
}
