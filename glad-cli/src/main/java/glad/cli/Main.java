package glad.cli;

import glad.api.InputException;
import glad.eval.Glad;
import glad.eval.model.FitFailedException;
import glad.runtime.io.Faults;
import glad.runtime.io.ProcessExit;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point. Results go to stdout; progress, warnings and errors to stderr. */
@Command(
    name = "glad",
    description = "Compares embeddings of market prices honestly, under matched tuning budgets.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT,
    usageHelpWidth = 100,
    footer = "%nExit codes: 0 done; 1 a cell, gate or check failed; 2 bad input or usage.")
public final class Main {
  static final int DONE = 0;
  static final int FAILED = 1;
  static final int BAD_INPUT = 2;

  private static final List<Class<?>> COMMANDS =
      List.of(
          RunCommand.class,
          CompareCommand.class,
          InspectCommand.class,
          AuditCommand.class,
          LookaheadCommand.class,
          RowsCommand.class,
          FitCommand.class,
          PredictCommand.class,
          EmbedCommand.class,
          ScoreCommand.class,
          NeighborsCommand.class,
          SimilarCommand.class,
          PluginsCommand.class,
          ReportCommand.class,
          MergeCommand.class,
          SchemaCommand.class,
          SynthCommand.class,
          AutoComplete.GenerateCompletion.class);

  private Main() {}

  public static void main(String[] args) {
    // What a plugin or a library prints must not land among the results.
    System.setOut(System.err);
    PrintWriter err = writer(FileDescriptor.err);
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, e) -> {
          explain(e, err);
          err.flush();
        });
    ProcessExit.after(() -> run(args, writer(FileDescriptor.out), err));
  }

  static int run(String[] args, PrintWriter out, PrintWriter err) {
    CommandLine line = new CommandLine(new Main());
    // Reading a command's annotations takes tens of milliseconds, so only the named one is read.
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(type -> Subcommand.class.isAssignableFrom(type))
            .filter(
                type -> args.length > 0 && type.getAnnotation(Command.class).name().equals(args[0]))
            .toList();
    (named.isEmpty() ? COMMANDS : named).forEach(line::addSubcommand);
    line.setOut(out)
        .setErr(err)
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler((e, given) -> misuse(e, err))
        .setExecutionExceptionHandler((e, command, parsed) -> explain(e, err));
    int code;
    try {
      code = line.execute(args.length == 0 ? new String[] {"--help"} : args);
    } catch (Error e) { // Picocli hands only exceptions to its handler.
      code = explain(e, err);
    }
    if (out.checkError() && code == DONE) {
      err.println("error: the output could not be written in full");
      code = BAD_INPUT;
    }
    err.flush();
    return args.length == 0 ? BAD_INPUT : code;
  }

  private static int misuse(ParameterException e, PrintWriter err) {
    err.println("error: " + e.getMessage());
    UnmatchedArgumentException.printSuggestions(e, err);
    err.println("See: " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help");
    return BAD_INPUT;
  }

  private static int explain(Throwable e, PrintWriter err) {
    if (e instanceof InputException || e instanceof FitFailedException) {
      err.println("error: " + TerminalText.printable(String.valueOf(e.getMessage())));
      return e instanceof InputException ? BAD_INPUT : FAILED;
    }
    Optional<String> machine = Faults.ofMachine(e);
    err.println(
        "error: "
            + TerminalText.printable(
                machine.orElse(
                    "a fault in GLAD or a plugin: " + e + " (GLAD_DEBUG=1 shows where)")));
    if (System.getenv("GLAD_DEBUG") != null) {
      e.printStackTrace(err);
    }
    return machine.isPresent() ? BAD_INPUT : FAILED;
  }

  private static PrintWriter writer(FileDescriptor stream) {
    return new PrintWriter(
        new BufferedWriter(
            new OutputStreamWriter(new FileOutputStream(stream), StandardCharsets.UTF_8), 1 << 16));
  }

  /** What {@code --version} prints. */
  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"glad " + Glad.version()};
    }
  }
}
