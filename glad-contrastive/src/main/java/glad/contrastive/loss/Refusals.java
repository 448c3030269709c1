package glad.contrastive.loss;

import glad.api.ConfigException;
import glad.api.train.Augmentation;
import glad.api.train.Setup;

/** The reasons why a loss cannot train a network. */
final class Refusals {
  private Refusals() {}

  static void requireAnyLength(String loss, Setup setup) {
    if (setup.geometry().fixedLength()) {
      throw new ConfigException(
          "",
          loss
              + " encodes crops of the window, but the backbone takes only one length; replace either");
    }
  }

  static void requireAlignedViews(String loss, Setup setup) {
    for (Augmentation augmentation : setup.augmentations()) {
      if (augmentation.changesLength()) {
        throw new ConfigException(
            "",
            loss
                + " compares views step by step, but the augmentation "
                + augmentation.name()
                + " shortens them; replace either");
      }
    }
  }
}
