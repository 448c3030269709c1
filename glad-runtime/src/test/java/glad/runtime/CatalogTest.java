package glad.runtime;

import static glad.runtime.Toys.CATALOG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import glad.api.ConfigException;
import glad.api.InputException;
import glad.api.Kind;
import glad.api.Provider;
import glad.api.Setting;
import glad.api.execute.Executor;
import glad.runtime.Catalog.Defaults;
import glad.runtime.io.Json;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class CatalogTest {
  private static final Schema SCHEMA =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
          .getSchema(
              Json.object()
                  .put("$ref", "#/$defs/executor")
                  .set("$defs", CATALOG.schemaDefinitions()));

  private static JsonNode json(String text) {
    return Json.parse(text.replace('\'', '"'));
  }

  private static ObjectNode resolve(JsonNode spec, boolean cases, boolean tuned) {
    return CATALOG.resolve(Kind.EXECUTOR, spec, "/arms/a", new Defaults(cases, tuned));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'trainer'                               | plain | /backbone | {'type':'net','width':16,'depth':2}
          'trainer'                               | cases | /backbone/depth | 4
          'trainer'                               | tuned | /backbone/depth | {'choice':[1,2]}
          'trainer'                               | tuned | /rate | {'logUniform':[0.01,1.0]}
          'trainer'                               | tuned cases | /rate | {'choice':[5.0]}
          'wide'                                  | tuned | /backbone/depth | 9
          'wider'                                 | tuned | /rate | 3.0
          'wider'                                 | plain | /type | 'trainer'
          'wider'                                 | plain | /backbone | {'type':'net','width':128,'depth':9}
          {'type':'wider','backbone':{'depth':1}} | plain | /backbone | {'type':'net','width':128,'depth':1}
          {'type':'wider','backbone':'net'}       | plain | /backbone | {'type':'net','width':16,'depth':2}
          {'type':'trainer','cap':3.0}            | plain | /cap | 3
          {'type':'trainer','rate':-0.0}          | tuned | /rate | 0.0
          {'type':'trainer','schedule':{'decay':false}}       | plain | /schedule | {'steps':20,'decay':false}
          {'type':'trainer','schedule':{'steps':1e10}}        | plain | /schedule/steps | 10000000000
          {'type':'trainer','cap':{'choice':[null,1,1.0]}}    | plain | /cap | {'choice':[null,1]}
          {'type':'trainer','cap':{'logUniform':[1.0,1e2]}}   | plain | /cap | {'logUniform':[1,100]}
          {'type':'trainer','pools':{'choice':[['max'],[]]}}  | plain | /pools | {'choice':[['max'],[]]}
          {'type':'trainer','extras':[{'choice':['net']}]}    | plain | /extras/0/choice/0/width | 16
          {'type':'wide','backbone':{'choice':[{'width':1},{'type':'file','name':'x'}]}} | plain | /backbone/choice | [{'type':'net','width':1,'depth':9},{'type':'file','name':'x'}]
          """)
  void resolves(String spec, String mode, String pointer, String expected) {
    JsonNode given = json(spec);
    ObjectNode resolved = resolve(given, mode.contains("cases"), mode.contains("tuned"));
    assertThat(resolved.at(pointer)).isEqualTo(json(expected));
    assertThat(given).isEqualTo(json(spec));
    assertThat(resolve(resolved, true, true)).isEqualTo(resolved);
    assertThat(Json.parse(Json.canonical(resolved))).isEqualTo(resolved);
    assertThat(SCHEMA.validate(given)).isEmpty();
    assertThat(SCHEMA.validate(resolved)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'traner'                              | ``      | Did you mean "trainer"? The executors are: trainer, wide, wider.
          {'type':'Wide'}                       | /type   | Did you mean "wide"?
          {'rate':1}                            | ``      | whose "type" is one
          7                                     | ``      | but is 7
          {'choice':['wide']}                   | ``      | only settings can be searched
          {'type':'wide','rat':1}               | /rat    | Did you mean "rate"? The settings are: backbone, rate
          {'type':'wide','rate':'1'}            | /rate   | without quotes
          {'type':'wide','rate':-1}             | /rate   | must be a number of at least 0, but is -1
          {'type':'wide','rate':null}           | /rate   | but is null
          {'type':'wide','rate':[1,2]}          | /rate   | write {"choice": [1,2]}
          {'type':'wide','cap':1.5}             | /cap    | a whole number
          {'type':'wide','pools':'max'}         | /pools  | a list in [ ]
          {'type':'wide','pools':['last_step']} | /pools/0 | Did you mean "last-step"?
          {'type':'wide','extras':[null]}       | /extras/0 | the name of a reader
          {'type':'wide','schedule':3}          | /schedule | keys steps, decay
          {'type':'wide','schedule':{'step':1}} | /schedule/step | no setting "step"
          {'type':'wide','backbone':'file'}     | /backbone/name | is required
          {'type':'wide','rate':{'choice':[]}}  | /rate/choice | at least one
          {'type':'wide','rate':{'choice':[1,-1]}}       | /rate/choice/1 | at least 0
          {'type':'wide','rate':{'choice':[1],'x':1}}    | /rate | the only key
          {'type':'wide','rate':{'logUniform':[0,1]}}    | /rate/logUniform | 0 < low < high
          {'type':'wide','pools':{'logUniform':[1,2]}}   | /pools/logUniform | searches numbers
          {'type':'wide','backbone':{'type':'net','width':{'logUniform':[1,600]}}} | /backbone/width/logUniform/1 | from 1 to 512
          """)
  void namesTheMistake(String spec, String path, String problem) {
    assertThatThrownBy(() -> resolve(json(spec), false, true))
        .hasMessageContaining(problem)
        .isInstanceOfSatisfying(
            ConfigException.class, e -> assertThat(e.path()).isEqualTo("/arms/a" + path));
    assertThat(SCHEMA.validate(json(spec))).isNotEmpty();
  }

  @ParameterizedTest
  @CsvSource({"cap,3e9", "cap,1e999", "rate,1e999", "cap,99999999999999999999999"})
  void hugeNumbersAreRefused(String key, String number) {
    JsonNode spec = json("{'type':'wide','" + key + "':" + number + "}");
    assertThatThrownBy(() -> resolve(spec, false, false)).isInstanceOf(ConfigException.class);
  }

  @Test
  void buildsNestedComponents() {
    JsonNode spec = json("{'type':'wider','pools':['last-step'],'extras':['net']}");
    assertThat(CATALOG.build(Executor.class, resolve(spec, false, false), ""))
        .isEqualTo(
            new Toys.Trainer(
                new Toys.Net(128, 9),
                3,
                List.of(Toys.Pool.LAST_STEP),
                List.of(new Toys.Net(16, 2)),
                new Toys.Schedule(20, true),
                null));
  }

  @Test
  void aProvidersRefusalGetsItsPath() {
    JsonNode spec =
        resolve(json("{'type':'wide','extras':[{'type':'net','width':13}]}"), false, false);
    assertThatThrownBy(() -> CATALOG.build(Executor.class, spec, "/arms/a"))
        .hasMessage("/arms/a/extras/0/width: is unlucky");
    assertThatThrownBy(
            () -> CATALOG.build(Executor.class, resolve(json("'wide'"), false, true), "/e"))
        .hasMessageStartingWith("/e/rate: cannot be searched here");
  }

  @Test
  void theCodeHashCoversProvidersNestedInSearches() {
    // A proxy's class comes from no jar, so its origin differs from the other providers'.
    Provider<?, ?> real = new Offered<>(Kind.READER, "other", Offered.None.class, c -> c);
    Object proxy =
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {Provider.class},
            (self, method, arguments) -> method.invoke(real, arguments));
    Catalog catalog = CATALOG.with((Provider<?, ?>) proxy);
    Function<String, String> hash =
        extras -> {
          JsonNode spec = json("{'type':'wide','extras':" + extras + "}");
          return catalog.codeHash(
              Kind.EXECUTOR, catalog.resolve(Kind.EXECUTOR, spec, "", new Defaults(false, true)));
        };
    assertThat(hash.apply("[]"))
        .isEqualTo(hash.apply("['net']"))
        .isNotEqualTo(hash.apply("{'choice':[[],[{'choice':['net','other']}]]}"));
  }

  record Endless(@Setting(value = "'odd'", doc = "") Executor next) {}

  record Unlisted(@Setting(value = "[]", doc = "") int[] sizes) {}

  record Unquoted(@Setting(value = "max", doc = "") Toys.Pool pool) {}

  record OutOfRange(@Setting(value = "1", search = "{'choice': [0]}", min = 1, doc = "") int n) {}

  @ParameterizedTest
  @CsvSource({
    "Endless,nested over 32",
    "Unlisted,cannot be of type int[]",
    "Unquoted,text takes quotes",
    "OutOfRange,n/choice/0"
  })
  void malformedProvidersAreRefusedByOrigin(String record, String problem) throws Exception {
    var type = Class.forName(getClass().getName() + "$" + record).asSubclass(Record.class);
    assertThatThrownBy(() -> CATALOG.with(new Offered<>(Kind.EXECUTOR, "odd", type, c -> c)))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("test-classes", "executor \"odd\" is malformed", problem);
  }

  @Test
  void listsAndDescribes() {
    assertThat(CATALOG.entries().stream().map(Catalog.Entry::name))
        .containsExactly("file", "net", "trainer", "wide", "wider");
    assertThat(CATALOG.has(Kind.HEAD, "net")).isFalse();
    assertThat(CATALOG.help("net"))
        .contains("kind: reader", "test-classes", "width: a whole number from 1 to 512")
        .contains("Channels.", "default: 16", "search: {\"choice\":[1,2]}");
    String help = CATALOG.help("wider");
    String pasted = help.substring(help.indexOf("\n{"), help.indexOf("\n}") + 2);
    assertThat(resolve(Json.parse(pasted), false, true))
        .isEqualTo(resolve(json("'wider'"), false, true));
    assertThatThrownBy(() -> CATALOG.help("nett")).hasMessageContaining("Did you mean \"net\"?");
  }
}
