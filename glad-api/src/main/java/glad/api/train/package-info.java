/**
 * Training networks with contrastive losses: the backbone, augmentation, miner and loss services,
 * and the building blocks that trainers share.
 *
 * <p>A trainer describes its network in a {@link glad.api.train.Setup}, which can refuse a loss
 * before any data is read. For each fit it makes a {@link glad.api.train.Trainee}, starts the loss
 * on it, and then hands the objective one {@link glad.api.train.Step} after another:
 *
 * <pre>{@code
 * setup.check(loss);
 * Trainee trainee = new Trainee(setup, trainable, training, loader, Miner.random());
 * Objective objective = loss.start(parameters.scope("loss"), trainee, random);
 * for (int[] rows : BatchOrder.epoch(training.size(), 32, random)) {
 *   optimizer.minimize(objective.loss(trainee.step(index++, rows, Pass.training(random), random)));
 *   objective.afterStep();
 * }
 * }</pre>
 *
 * <p>A model with a loss of its own, such as a forecaster, makes one trainee per branch with {@link
 * glad.api.train.Setup#latent} set, and calls {@link glad.api.train.Step#reusing} with the branch's
 * output, so that only a momentum copy runs the network again. In latent space the built-in {@code
 * moco} contrasts two augmented outputs, and {@code amplitude-phase} the clean spectrum with one
 * augmented copy; the augmentation {@code one-of} adds or removes a frequency with equal odds.
 */
package glad.api.train;
