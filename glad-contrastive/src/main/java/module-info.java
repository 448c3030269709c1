/** Augmentations, miners, losses, and the encoder that trains any backbone with them. */
@org.jspecify.annotations.NullMarked
module glad.contrastive {
  requires static org.jspecify;
  requires glad.api;

  // Lets the config binder call record constructors.
  opens glad.contrastive.augment;
  opens glad.contrastive.encode;
  opens glad.contrastive.loss;
  opens glad.contrastive.mine;

  provides glad.api.Provider with
      glad.contrastive.encode.Contrastive,
      glad.contrastive.augment.Crop,
      glad.contrastive.augment.FrequencyAdd,
      glad.contrastive.augment.FrequencyRemove,
      glad.contrastive.augment.Jitter,
      glad.contrastive.augment.Mask,
      glad.contrastive.augment.OneOf,
      glad.contrastive.augment.Scale,
      glad.contrastive.augment.Shift,
      glad.contrastive.mine.HardMiner,
      glad.contrastive.mine.RandomMiner,
      glad.contrastive.mine.SemiHardMiner,
      glad.contrastive.loss.AmplitudePhase,
      glad.contrastive.loss.Hierarchical,
      glad.contrastive.loss.InfoNce,
      glad.contrastive.loss.Moco,
      glad.contrastive.loss.NtXent,
      glad.contrastive.loss.Predictive,
      glad.contrastive.loss.Prototypes,
      glad.contrastive.loss.RegressionLoss,
      glad.contrastive.loss.SeveralOutcomes,
      glad.contrastive.loss.Sum,
      glad.contrastive.loss.Supervised,
      glad.contrastive.loss.TLoss,
      glad.contrastive.loss.Triplet;
  provides glad.api.Preset with
      glad.contrastive.preset.CostPreset,
      glad.contrastive.preset.CostPreset.Small,
      glad.contrastive.preset.PatchedCnnPreset,
      glad.contrastive.preset.GlobalLocalPreset,
      glad.contrastive.preset.PredictivePreset,
      glad.contrastive.preset.TLossPreset,
      glad.contrastive.preset.Ts2VecPreset;
}
