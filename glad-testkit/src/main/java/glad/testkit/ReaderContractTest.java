package glad.testkit;

import glad.api.read.Reader;

/** Holds a {@link Reader} to its promises. Give it a file with {@code Sample.reading}. */
public abstract class ReaderContractTest extends ContractTest<Reader> {
  protected ReaderContractTest() {}
}
