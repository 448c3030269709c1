package glad.report;

import glad.eval.model.Matches;
import glad.eval.model.Pages;
import glad.eval.model.Scorecard;
import glad.report.sheet.MatchesPage;
import glad.report.sheet.ScorePage;

/** Draws a model's scorecard, and the matches of a search. Equal findings give equal text. */
public final class ModelPages implements Pages {
  @Override
  public String of(Scorecard card) {
    return ScorePage.of(card).html();
  }

  @Override
  public String of(Matches matches) {
    return MatchesPage.of(matches).html();
  }
}
