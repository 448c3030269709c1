package glad.eval.model;

/** The service that draws what a model or a search found, as HTML that needs no other file. */
public interface Pages {
  String of(Scorecard card);

  String of(Matches matches);
}
