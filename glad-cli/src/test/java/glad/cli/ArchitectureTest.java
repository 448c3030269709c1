package glad.cli;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

/** This module is built last, so its class path holds the main classes of all the others. */
class ArchitectureTest {
  @Test
  void noPackagesImportEachOtherInACycle() {
    String tests = getClass().getProtectionDomain().getCodeSource().getLocation().getPath();
    JavaClasses classes =
        new ClassFileImporter()
            .withImportOption(location -> !location.contains(tests))
            .importPackages("glad");
    assertThat(classes.stream().map(JavaClass::getPackageName).distinct())
        .contains(
            "glad.tensor",
            "glad.simd",
            "glad.eval",
            "glad.testkit",
            "glad.candles",
            "glad.parquet",
            "glad.cli");

    slices().matching("glad.(**)").should().beFreeOfCycles().check(classes);
  }
}
