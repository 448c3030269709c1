package glad.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.eval.model.Decision;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LatestRankingTest {
  private static final String TODAY = "2024-03-08";

  private final StringWriter out = new StringWriter();
  private final List<String> notes = new ArrayList<>();

  private static List<Decision> today(int symbols) {
    List<Decision> latest = new ArrayList<>();
    for (int i = 0; i < symbols; i++) {
      latest.add(new Decision.Rank("S" + i, TODAY, false, "", i * 3 % 10));
    }
    latest.add(new Decision.Rank("STALE", TODAY, false, "stale-bar", 99));
    latest.add(new Decision.Rank("DELISTED", "2019-01-04", false, "", 99));
    latest.add(new Decision.Rank("AHEAD", "2024-03-11", false, "", 99));
    return latest;
  }

  @Test
  void onlyTheSymbolsThatCountTodayAreRanked() {
    LatestRanking.print(today(10), out, notes::add);
    assertThat(out.toString().lines())
        .hasSize(12)
        .startsWith("symbol,time,predicted,rank,in_training,outside", "S3,2024-03-08,9.0,1,false,")
        .endsWith("S0,2024-03-08,0.0,10,false,", "STALE,2024-03-08,99.0,,false,stale-bar");
    assertThat(notes).singleElement().asString().contains("2 whose prices end", "1 outside");
  }

  @Test
  void tooFewOfThemAreRefused() {
    assertThatThrownBy(() -> LatestRanking.print(today(9), out, notes::add))
        .hasMessageContaining("too few symbols to rank");
  }
}
